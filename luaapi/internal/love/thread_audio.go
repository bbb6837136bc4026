package love

import lua "github.com/yuin/gopher-lua"

// A Source remembers its userdata, for love.audio.pause to hand back. Userdata must never pass
// between states, so the one that it remembers is always the main thread's.

func (h *Host) threadAudioModule() functions {
	h.guard((*source)(nil)) // so that disownSource sees each new one
	module := h.audioModule()
	pause := module["pause"]
	module["pause"] = func(L *lua.LState) int {
		if L.GetTop() == 0 {
			L.RaiseError("love.audio.pause of all sources" + mainOnly)
		}
		return pause(L)
	}
	return module
}

// disownSource is given what a binding returned in a thread.
func disownSource(result lua.LValue) {
	if handle, ok := result.(*lua.LUserData); ok {
		if made, ok := handle.Value.(*source); ok {
			made.handle = nil
		}
	}
}

func (h *Host) claimSource(handle *lua.LUserData, value object) {
	if arrived, ok := value.(*source); ok && !h.threading.inThread {
		arrived.handle = handle
	}
}
