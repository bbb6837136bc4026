package love

import (
	"io/fs"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
)

const waitInterval = 0.01 // seconds

// event is a handler's name, then its arguments.
type event []lua.LValue

// devices is what the game has heard from beyond the keyboard and mouse.
type devices struct {
	joysticks joysticks
	touches   []touch
	drops     map[string]fs.FS // by path
}

func (h *Host) eventModule() functions {
	return functions{
		"pump":   h.eventPump,
		"poll":   constant(h.state.L.NewFunction(h.eventNext)),
		"poll_i": h.eventNext,
		"wait":   h.eventWait,
		"push":   h.eventPush,
		"clear":  func(*lua.LState) int { h.events = nil; return 0 },
		"quit":   func(L *lua.LState) int { h.post("quit", L.Get(1)); return pushBool(L, true) },
	}
}

func (h *Host) post(name string, args ...lua.LValue) {
	h.events = append(h.events, append(event{lua.LString(name)}, args...))
}

func (h *Host) eventPush(L *lua.LState) int {
	var args []lua.LValue
	for n := 2; !absent(L, n); n++ {
		if kind := L.Get(n).Type(); kind == lua.LTFunction || kind == lua.LTThread {
			wrongType(L, n, "boolean, number, string, love type, or table")
		}
		args = append(args, L.Get(n))
	}
	h.post(checkString(L, 1), args...)
	return pushBool(L, true)
}

func (h *Host) eventNext(L *lua.LState) int {
	if len(h.events) == 0 {
		return 0
	}
	next := h.events[0]
	h.events = h.events[1:]
	return push(L, next...)
}

func (h *Host) eventPump(L *lua.LState) int {
	check(L, h.options.Loop.Pumping())
	h.raiseSoundDamage(L)
	h.polled = h.options.Input.Poll(h.polled[:0])
	for _, e := range h.polled {
		h.receive(e)
	}
	h.pollJoysticks()
	return 0
}

// eventWait lets frames pass until there is an event, so that scripts, reloads and Ctrl-C still work.
func (h *Host) eventWait(L *lua.LState) int {
	for h.eventPump(L); len(h.events) == 0; h.eventPump(L) {
		h.state.Spend(1)
		h.options.Clock.Sleep(waitInterval)
		check(L, h.options.Loop.EndFrame())
	}
	return h.eventNext(L)
}

// receive updates what the game can poll, and queues the event for its callback.
func (h *Host) receive(e input.Event) {
	x, y := lua.LNumber(e.X), lua.LNumber(e.Y)
	dx, dy := lua.LNumber(e.X-h.input.X), lua.LNumber(e.Y-h.input.Y)
	if e.DX != 0 || e.DY != 0 {
		dx, dy = lua.LNumber(e.DX), lua.LNumber(e.DY)
	}
	h.input.Apply(e, h.options.Clock.Now())
	switch e.Kind {
	case input.KeyDown:
		if !e.Repeat || h.keyboard.repeats {
			h.post("keypressed", lua.LString(e.Key), lua.LString(e.Scancode), lua.LBool(e.Repeat))
		}
	case input.KeyUp:
		h.post("keyreleased", lua.LString(e.Key), lua.LString(e.Scancode))
	case input.Text:
		if !h.keyboard.textOff {
			h.post("textinput", lua.LString(e.Text))
		}
	case input.MouseMove:
		h.post("mousemoved", x, y, dx, dy, lua.LBool(e.Touch))
	case input.MouseDown:
		h.post("mousepressed", x, y, lua.LNumber(e.Button), lua.LBool(e.Touch), lua.LNumber(h.input.Clicks))
	case input.MouseUp:
		h.post("mousereleased", x, y, lua.LNumber(e.Button), lua.LBool(e.Touch), lua.LNumber(h.input.Clicks))
	case input.Wheel:
		h.post("wheelmoved", x, y)
	case input.Focus:
		h.post("focus", lua.LBool(e.On))
	case input.MouseFocus:
		h.post("mousefocus", lua.LBool(e.On))
	case input.Visible:
		h.post("visible", lua.LBool(e.On))
	case input.Resize:
		h.Resize(e)
		width, height := h.screenSize()
		h.post("resize", lua.LNumber(width), lua.LNumber(height))
	case input.TouchDown, input.TouchMove, input.TouchUp:
		h.receiveTouch(e)
	case input.FileDrop, input.FolderDrop:
		h.receiveDrop(e)
	case input.Quit:
		h.post("quit")
	}
}
