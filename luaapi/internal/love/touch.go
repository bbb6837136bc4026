package love

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
)

// fullPressure is what a screen that cannot measure pressure reports.
const fullPressure = lua.LNumber(1)

// touch is a finger on the screen.
type touch struct {
	finger int
	id     lua.LValue // a bare userdata, which the game can only compare
	x, y   float64
}

func (h *Host) touchModule() functions {
	return functions{
		"getTouches": func(L *lua.LState) int {
			ids := L.NewTable()
			for _, t := range h.devices.touches {
				ids.Append(t.id)
			}
			return push(L, ids)
		},
		"getPosition": func(L *lua.LState) int { t := h.checkTouch(L); return pushNumbers(L, t.x, t.y) },
		"getPressure": func(L *lua.LState) int { h.checkTouch(L); return push(L, fullPressure) },
	}
}

func (h *Host) checkTouch(L *lua.LState) touch {
	i := slices.IndexFunc(h.devices.touches, func(t touch) bool { return t.id == L.Get(1) })
	if i < 0 {
		L.ArgError(1, "not the id of a touch that is still down; love.touch.getTouches lists those")
	}
	return h.devices.touches[i]
}

func (h *Host) receiveTouch(e input.Event) {
	d, name := &h.devices, "touchmoved"
	i := slices.IndexFunc(d.touches, func(t touch) bool { return t.finger == e.Finger })
	if i < 0 {
		if e.Kind != input.TouchDown {
			return // it came down before the game began
		}
		id := &lua.LUserData{Value: e.Finger, Env: h.state.L.Env, Metatable: lua.LNil}
		name, i, d.touches = "touchpressed", len(d.touches), append(d.touches, touch{e.Finger, id, e.X, e.Y})
	}
	before := d.touches[i]
	d.touches[i].x, d.touches[i].y = e.X, e.Y
	if e.Kind == input.TouchUp {
		name, d.touches = "touchreleased", slices.Delete(d.touches, i, i+1)
	}
	h.post(name, before.id, lua.LNumber(e.X), lua.LNumber(e.Y), lua.LNumber(e.X-before.x), lua.LNumber(e.Y-before.y), fullPressure)
}
