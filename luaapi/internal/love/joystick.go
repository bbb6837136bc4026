package love

import (
	"encoding/binary"
	"encoding/hex"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
)

var (
	gamepadButtons = enum[uint8]{"gamepad button", input.GamepadButtons[:]}
	gamepadAxes    = enum[uint8]{"gamepad axis", input.GamepadAxes[:]}
	hatNames       = map[input.Hat]string{
		0: "c", input.HatUp: "u", input.HatRight: "r", input.HatDown: "d", input.HatLeft: "l",
		input.HatRight | input.HatUp: "ru", input.HatRight | input.HatDown: "rd",
		input.HatLeft | input.HatUp: "lu", input.HatLeft | input.HatDown: "ld",
	}
)

// joystick is a Joystick. It outlasts its device, and is used again when one of the same kind is plugged in.
type joystick struct {
	state    input.Joystick // of which only the name and GUID remain while it is unplugged
	number   int
	instance int // counts each plugging in, of any joystick
	handle   any
}

func (h *Host) joystickModule() functions {
	sticks := &h.devices.joysticks
	sticks.wanted = true
	return functions{
		"getJoystickCount": func(L *lua.LState) int { return pushNumbers(L, len(h.connectedJoysticks())) },
		"getJoysticks": func(L *lua.LState) int {
			all := L.NewTable()
			for _, j := range h.connectedJoysticks() {
				all.Append(h.rewrap(&j.handle, j))
			}
			return push(L, all)
		},
		"getGamepadMappingString": func(L *lua.LState) int { return h.pushMappingString(L, checkString(L, 1)) },
		"loadGamepadMappings":     h.joystickLoadMappings,
		"saveGamepadMappings":     h.joystickSaveMappings,
		"setGamepadMapping":       h.joystickSetMapping,
	}
}

func checkJoystick(L *lua.LState) *joystick { return checkObject[*joystick](L, 1, "Joystick") }

func (*joystick) types() []string { return []string{"Joystick"} }

func (*joystick) methods(h *Host) functions {
	state := func(L *lua.LState) *input.Joystick { return &checkJoystick(L).state }
	place := func(L *lua.LState) int { return slices.Index(h.devices.joysticks.connected, checkJoystick(L)) + 1 }
	return functions{
		"__eq":              func(L *lua.LState) int { return pushBool(L, checkJoystick(L) == objectAt(L, 2)) }, // a reload may give one a second userdata
		"isConnected":       func(L *lua.LState) int { return pushBool(L, place(L) > 0) },
		"getConnectedIndex": func(L *lua.LState) int { return push(L, numberIf(place(L) > 0, place(L))) },
		"getID": func(L *lua.LState) int {
			j := checkJoystick(L)
			return push(L, lua.LNumber(j.number), numberIf(place(L) > 0, j.instance))
		},
		"getName":       func(L *lua.LState) int { return pushString(L, state(L).Name) },
		"getGUID":       func(L *lua.LState) int { return pushString(L, state(L).GUID) },
		"getDeviceInfo": func(L *lua.LState) int { return pushDeviceInfo(L, state(L).GUID) },

		"getAxisCount":   func(L *lua.LState) int { return pushNumbers(L, state(L).AxisCount) },
		"getButtonCount": func(L *lua.LState) int { return pushNumbers(L, state(L).ButtonCount) },
		"getHatCount":    func(L *lua.LState) int { return pushNumbers(L, state(L).HatCount) },
		"getAxes":        func(L *lua.LState) int { return pushNumbers(L, state(L).Axes[:state(L).AxisCount]...) },
		"getAxis":        func(L *lua.LState) int { return pushNumbers(L, numbered(state(L).Axes[:], checkInt(L, 2))) },
		"getHat":         joystickGetHat,
		"isDown": func(L *lua.LState) int {
			buttons := state(L).Buttons[:]
			return anyButton(L, func(n int) bool { return numbered(buttons, checkInt(L, n)) })
		},

		"isGamepad":      func(L *lua.LState) int { return pushBool(L, state(L).IsGamepad) },
		"getGamepadAxis": func(L *lua.LState) int { return pushNumbers(L, state(L).Gamepad.Axes[gamepadAxes.check(L, 2)]) },
		"isGamepadDown": func(L *lua.LState) int {
			pad := &state(L).Gamepad
			return anyButton(L, func(n int) bool { return pad.Buttons[gamepadButtons.check(L, n)] })
		},
		"getGamepadMapping":       h.joystickGetMapping,
		"getGamepadMappingString": func(L *lua.LState) int { return h.pushMappingString(L, state(L).GUID) },

		"isVibrationSupported": constant(lua.LFalse),
		"setVibration":         constant(lua.LFalse),
		"getVibration":         constant(lua.LNumber(0), lua.LNumber(0)),
	}
}

func numberIf(known bool, n int) lua.LValue {
	if known {
		return lua.LNumber(n)
	}
	return lua.LNil
}

// numbered gives item n, counting from 1, or zero if there is none.
func numbered[T any](items []T, n int) (item T) {
	if n >= 1 && n <= len(items) {
		item = items[n-1]
	}
	return item
}

// anyButton tests a method's arguments, of which there must be at least one, or the items of a table.
func anyButton(L *lua.LState, isDown func(n int) bool) int {
	spread(L, 2)
	down := false
	for n := 2; n <= max(L.GetTop(), 2); n++ {
		down = isDown(n) || down
	}
	return pushBool(L, down)
}

func joystickGetHat(L *lua.LState) int {
	state, n := &checkJoystick(L).state, checkInt(L, 2)
	if n < 1 || n > state.HatCount {
		return pushString(L, "")
	}
	return pushString(L, hatNames[state.Hats[n-1]])
}

// pushDeviceInfo gives the vendor, product and version, which a GUID has in alternate words unless it holds a name.
func pushDeviceInfo(L *lua.LState, guid string) int {
	var words [8]uint16
	bytes, err := hex.DecodeString(guid)
	if err == nil {
		_, err = binary.Decode(bytes, binary.LittleEndian, &words)
	}
	if err != nil || words[3] != 0 || words[5] != 0 {
		return pushNumbers(L, 0, 0, 0)
	}
	return pushNumbers(L, int(words[2]), int(words[4]), int(words[6]))
}
