package love

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
)

// joysticks follows the device's joysticks, and turns their changes into events.
type joysticks struct {
	wanted, read   bool // whether the module is open, and whether the device has been asked yet
	all, connected []*joystick
	pluggings      int
	polled         []input.Joystick
	mappings       map[string]input.Mapping // the game's own, by GUID
}

// connectedJoysticks does not wait for the first pump, since games look for joysticks as they load.
func (h *Host) connectedJoysticks() []*joystick {
	if !h.devices.joysticks.read {
		h.pollJoysticks()
	}
	return h.devices.joysticks.connected
}

func (h *Host) pollJoysticks() {
	s := &h.devices.joysticks
	if !s.wanted {
		return
	}
	s.read, s.polled = true, h.options.Input.PollJoysticks(s.polled[:0])
	h.noteJoysticks()
	s.connected = slices.DeleteFunc(s.connected, func(j *joystick) bool {
		if slices.ContainsFunc(s.polled, j.is) {
			return false
		}
		j.state = input.Joystick{Name: j.state.Name, GUID: j.state.GUID}
		h.post("joystickremoved", h.rewrap(&j.handle, j))
		return true
	})
	for _, now := range s.polled {
		s.interpret(&now)
		i := slices.IndexFunc(s.connected, func(j *joystick) bool { return j.is(now) })
		if i < 0 {
			j := s.connect(now)
			h.post("joystickadded", h.rewrap(&j.handle, j))
		} else if j := s.connected[i]; j.state != now {
			h.postChanges(j, &now)
			j.state = now
		}
	}
}

func (j *joystick) is(device input.Joystick) bool {
	return j.state.ID == device.ID && j.state.GUID == device.GUID
}

func (s *joysticks) connect(now input.Joystick) *joystick {
	i := slices.IndexFunc(s.all, func(j *joystick) bool { return j.state.GUID == now.GUID && !slices.Contains(s.connected, j) })
	if i < 0 {
		i, s.all = len(s.all), append(s.all, &joystick{number: len(s.all) + 1})
	}
	j := s.all[i]
	s.pluggings++
	j.state, j.instance, s.connected = now, s.pluggings, append(s.connected, j)
	return j
}

// interpret applies the game's mapping, and rounds axes that are nearly at rest or at an end.
func (s *joysticks) interpret(state *input.Joystick) {
	if mapping, found := s.mappings[state.GUID]; found {
		state.IsGamepad, state.Gamepad = true, mapping.Apply(state)
	}
	const slack = 0.01
	for _, axes := range [][]float64{state.Axes[:state.AxisCount], state.Gamepad.Axes[:]} {
		for i, value := range axes {
			if size := math.Abs(value); size < slack {
				axes[i] = 0
			} else if size > 1-slack {
				axes[i] = math.Copysign(1, value)
			}
		}
	}
}

func (h *Host) postChanges(j *joystick, now *input.Joystick) {
	self, before := h.rewrap(&j.handle, j), &j.state
	verbs := map[bool]string{true: "pressed", false: "released"}
	eachChange(before.Gamepad.Axes[:], now.Gamepad.Axes[:], func(i int, value float64) {
		h.post("gamepadaxis", self, lua.LString(input.GamepadAxes[i]), lua.LNumber(value))
	})
	eachChange(before.Gamepad.Buttons[:], now.Gamepad.Buttons[:], func(i int, down bool) {
		h.post("gamepad"+verbs[down], self, lua.LString(input.GamepadButtons[i]))
	})
	eachChange(before.Axes[:], now.Axes[:], func(i int, value float64) { h.post("joystickaxis", self, lua.LNumber(i+1), lua.LNumber(value)) })
	eachChange(before.Buttons[:], now.Buttons[:], func(i int, down bool) { h.post("joystick"+verbs[down], self, lua.LNumber(i+1)) })
	eachChange(before.Hats[:], now.Hats[:], func(i int, hat input.Hat) {
		if name, possible := hatNames[hat]; possible {
			h.post("joystickhat", self, lua.LNumber(i+1), lua.LString(name))
		}
	})
}

func eachChange[T comparable](before, now []T, changed func(i int, value T)) {
	for i, value := range now {
		if value != before[i] {
			changed(i, value)
		}
	}
}
