package love

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

// ErrUnhandled ends a game's error handler that has passed the error on to love.errhand.
var ErrUnhandled = errors.New("the game left the error to the host")

// errhand is the built-in handler. The host's error screen does its work.
func errhand(L *lua.LState) int {
	dialect.Abort(L, ErrUnhandled)
	return 0
}

// HandleError calls the game's own error handler, and returns what that does: a function that runs
// one frame, or nil to quit. If there is none, or the failure is one that Lua may not catch, it returns ErrUnhandled.
func (h *Host) HandleError(err error) (lua.LValue, error) {
	handler := h.love.RawGetString("errorhandler")
	if handler == lua.LNil {
		handler = h.love.RawGetString("errhand")
	}
	failure, inLua := errors.AsType[*dialect.Error](err)
	if !inLua || dialect.IsAbort(err) || handler.Type() != lua.LTFunction {
		return nil, ErrUnhandled
	}
	return h.state.Handle(failure, handler)
}
