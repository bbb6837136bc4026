package love

import (
	"fmt"
	"runtime"

	lua "github.com/yuin/gopher-lua"
)

const (
	version      = "11.4"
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
	return functions{
		"getOS":             constant(lua.LString(osName(runtime.GOOS))),
		"getProcessorCount": constant(lua.LNumber(runtime.NumCPU())),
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
