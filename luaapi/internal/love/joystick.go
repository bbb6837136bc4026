package love

import lua "github.com/yuin/gopher-lua"

// joystickModule answers as LÖVE does with nothing plugged in: the engine reads no joysticks.
func (*Host) joystickModule() functions {
	return functions{
		"getJoysticks":     func(L *lua.LState) int { return push(L, L.NewTable()) },
		"getJoystickCount": constant(lua.LNumber(0)),
	}
}
