package dialect

import lua "github.com/yuin/gopher-lua"

// Handle calls handler with a failure's value as xpcall would have, with the failed calls still
// beneath it for debug.traceback to see. The failure must be the latest that Call returned.
func (s *State) Handle(failure *Error, handler lua.LValue) (lua.LValue, error) {
	if caller := s.current; failure.origin != nil {
		s.current = failure.origin
		defer func() { s.current = caller }()
	}
	t := s.prepare(byHost, handler, []lua.LValue{failure.Value})
	defer s.release(t)
	t.depth = 1 // the failure may be that no room is left
	if again := s.run(t); again != nil {
		return lua.LNil, again
	}
	return t.L.Get(1), nil
}
