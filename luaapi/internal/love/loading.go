package love

import lua "github.com/yuin/gopher-lua"

// Loading reports whether the running code was called from love.load or from the top level of a file.
func (h *Host) Loading() bool {
	for activation := range h.state.Running {
		if f := activation.Function(); f == h.love.RawGetString("load") || f.Proto.LineDefined == 0 {
			return true
		}
	}
	return false
}

// HideLoad has love.load do nothing until unhide, so that a game's own love.run can be entered again.
func (h *Host) HideLoad() (unhide func()) {
	load := h.love.RawGetString("load")
	if load != lua.LNil {
		h.love.RawSetString("load", h.state.L.NewFunction(constant()))
	}
	return func() { h.love.RawSetString("load", load) }
}
