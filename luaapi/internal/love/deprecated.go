package love

import (
	"io/fs"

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

// deprecatedFileFunctions are what getInfo replaced.
func (h *Host) deprecatedFileFunctions() functions {
	is := func(test func(fs.FileInfo) bool) lua.LGFunction {
		return func(L *lua.LState) int {
			info, found := h.stat(checkString(L, 1))
			return pushBool(L, found && test(info))
		}
	}
	return functions{
		"exists":      is(func(fs.FileInfo) bool { return true }),
		"isDirectory": is(fs.FileInfo.IsDir),
		"isFile":      is(func(info fs.FileInfo) bool { return !info.IsDir() }),
		"isSymlink":   is(func(info fs.FileInfo) bool { return info.Mode()&fs.ModeSymlink != 0 }),
		"getSize": func(L *lua.LState) int {
			if info, found := h.stat(checkString(L, 1)); found {
				return pushNumbers(L, float64(info.Size()))
			}
			return pushNumbers(L, 0)
		},
		"getLastModified": func(L *lua.LState) int {
			if info, found := h.stat(checkString(L, 1)); found {
				return pushNumbers(L, float64(max(info.ModTime().Unix(), 0)))
			}
			return pushRefusal(L, "File does not exist")
		},
	}
}
