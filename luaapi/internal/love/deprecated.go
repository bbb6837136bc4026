package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
)

// successors names what replaced each function that LÖVE 11 deprecates.
var successors = map[string]map[string]string{
	"audio": {"getSourceCount": "love.audio.getActiveSourceCount"},
	"math":  {"compress": "love.data.compress", "decompress": "love.data.decompress"},
	"filesystem": {
		"exists": getInfo, "isDirectory": getInfo, "isFile": getInfo, "isSymlink": getInfo,
		"getLastModified": getInfo, "getSize": getInfo,
	},
}

const getInfo = "love.filesystem.getInfo"

// notingDeprecation makes each of a module's deprecated functions say so on its first call.
func (h *Host) notingDeprecation(module string, members functions) functions {
	for name, successor := range successors[module] {
		if function := members[name]; function != nil { // a thread's module may be smaller
			members[name] = h.deprecated("love."+module+"."+name, successor, function)
		}
	}
	return members
}

func (h *Host) deprecated(name, successor string, function lua.LGFunction) lua.LGFunction {
	called := false
	return func(L *lua.LState) int {
		if !called && !h.hushed {
			called = true
			file, line := dialect.Where(L)
			h.warn(report.Problem{File: file, Line: line, Message: name + " is deprecated; use " + successor}.Error())
		}
		return function(L)
	}
}
