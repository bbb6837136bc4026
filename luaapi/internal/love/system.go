package love

import (
	"fmt"
	"runtime"

	lua "github.com/yuin/gopher-lua"
)

// Version is the release of LÖVE that this package follows.
const Version = "11.4"

const (
	versionMajor = 11
	versionMinor = 4
	codename     = "Mysterious Mysteries"
)

func getVersion(L *lua.LState) int {
	return pushNumbers(L, versionMajor, versionMinor, 0) + pushString(L, codename)
}

func isVersionCompatible(L *lua.LState) int {
	var major, minor int
	if text, ok := L.Get(1).(lua.LString); !ok {
		major, minor = checkInt(L, 1), checkInt(L, 2)
	} else if _, err := fmt.Sscanf(string(text), "%d.%d", &major, &minor); err != nil {
		return pushBool(L, false)
	}
	return pushBool(L, major == versionMajor && minor <= versionMinor)
}

func (h *Host) systemModule() functions {
	copied, desktop := "", h.options.Desktop
	return functions{
		"getClipboardText": func(L *lua.LState) int {
			if desktop != nil {
				if text, pasting := desktop.Pasted(); pasting {
					h.state.Reserve(len(text))
					return pushString(L, text)
				}
			}
			return pushString(L, copied)
		},
		"setClipboardText": func(L *lua.LState) int {
			if copied = checkString(L, 1); desktop != nil {
				desktop.SetClipboard(copied)
			}
			return 0
		},
		"getPowerInfo":       constant(lua.LString("unknown"), lua.LNil, lua.LNil),
		"hasBackgroundMusic": constant(lua.LFalse),
		"vibrate":            constant(),                                                               // as in LÖVE on a desktop
		"openURL":            func(L *lua.LState) int { checkString(L, 1); return pushBool(L, false) }, // a mod may not run programs
		"getOS":              constant(lua.LString(osName(runtime.GOOS))),
		"getProcessorCount":  constant(lua.LNumber(runtime.NumCPU())),
	}
}

func osName(goos string) string {
	switch goos {
	case "darwin":
		return "OS X"
	case "windows":
		return "Windows"
	case "js":
		return "Web"
	}
	return "Linux"
}
