package love

import lua "github.com/yuin/gopher-lua"

// Spy has the calls of some functions of love.graphics go through around, until stop is called. It changes
// the functions themselves, so it sees those that a game keeps in locals, and costs nothing afterwards.
func (h *Host) Spy(names []string, around func(call func())) (stop func()) {
	originals := map[*lua.LFunction]lua.LGFunction{}
	module, _ := h.state.Loaded().RawGetString("love.graphics").(*lua.LTable)
	for _, name := range names {
		if module == nil {
			break
		}
		function, ok := module.RawGetString(name).(*lua.LFunction)
		if !ok || !function.IsG || originals[function] != nil {
			continue
		}
		original := function.GFunction
		originals[function] = original
		function.GFunction = func(L *lua.LState) (results int) {
			around(func() { results = original(L) })
			return results
		}
	}
	return func() {
		for function, original := range originals {
			function.GFunction = original
		}
	}
}
