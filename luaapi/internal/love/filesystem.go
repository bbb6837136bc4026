package love

import (
	"io/fs"

	lua "github.com/yuin/gopher-lua"
)

var fileTypes = enum[uint8]{"file type", []string{"file", "directory", "symlink", "other"}}

func (h *Host) filesystemModule() functions {
	return merged(h.placeFunctions(), settingFunctions(), h.deprecatedFileFunctions(), functions{
		"newFile":           h.filesystemNewFile,
		"newFileData":       h.filesystemNewFileData,
		"mount":             h.filesystemMount,
		"unmount":           h.filesystemUnmount,
		"read":              h.filesystemRead,
		"lines":             h.filesystemLines,
		"load":              h.filesystemLoad,
		"getInfo":           h.filesystemGetInfo,
		"getDirectoryItems": h.filesystemGetDirectoryItems,
		"write":             func(L *lua.LState) int { return h.filesystemWrite(L, false) },
		"append":            func(L *lua.LState) int { return h.filesystemWrite(L, true) },
		"createDirectory":   h.changing(saveFolder.MkdirAll),
		"remove":            h.changing(saveFolder.Remove),
		"setIdentity":       func(L *lua.LState) int { must(L, h.setIdentity(checkString(L, 1), L.ToBool(2))); return 0 },
		"getIdentity":       func(L *lua.LState) int { return pushString(L, h.layout().identity) },
		"getSaveDirectory": func(L *lua.LState) int {
			l := h.layout()
			must(L, l.saveErr)
			return pushString(L, l.save.Dir())
		},
		"setRequirePath": func(L *lua.LState) int { h.state.SetRequirePath(checkString(L, 1)); return 0 },
		"getRequirePath": func(L *lua.LState) int { return pushString(L, h.state.RequirePath()) },
		"isFused":        func(L *lua.LState) int { return pushBool(L, h.fused()) },

		// These three take effect only before a game starts.
		"setFused":  constant(),
		"setSource": refusing("Could not set source."),
		"init":      refusing("Failed to initialize filesystem: already initialized"),
	})
}

// refusing makes a function that always raises.
func refusing(message string) lua.LGFunction {
	return func(L *lua.LState) int {
		L.RaiseError("%s", message)
		return 0
	}
}

func pushFailure(L *lua.LState, err error) int { return push(L, lua.LNil, lua.LString(err.Error())) }

// filesystemRead implements read(name, size) and read(container, name, size).
func (h *Host) filesystemRead(L *lua.LState) int {
	n, asData := 1, false
	if L.Get(2).Type() == lua.LTString {
		n, asData = 2, containers.check(L, 1)
	}
	return h.pushRead(L, &gameFile{name: checkString(L, n)}, asData, optInt(L, n+1, -1), 2)
}

func (h *Host) filesystemLines(L *lua.LState) int {
	return h.pushLines(L, &gameFile{name: checkString(L, 1)})
}

func (h *Host) filesystemLoad(L *lua.LState) int {
	name := checkString(L, 1)
	source, err := h.readFile(name)
	if err != nil {
		return pushFailure(L, err)
	}
	chunk, err := h.state.Load(name, source)
	must(L, err)
	return push(L, chunk)
}

// filesystemGetInfo implements getInfo(path, type, table), where each of the last two may be left out.
func (h *Host) filesystemGetInfo(L *lua.LState) int {
	info, found := h.stat(checkString(L, 1))
	kind, n := lua.LString("file"), 2
	if found && info.IsDir() {
		kind = "directory"
	}
	if L.Get(2).Type() == lua.LTString {
		found, n = fileTypes.name(fileTypes.check(L, 2)) == kind && found, 3
	}
	if !found {
		return push(L, lua.LNil)
	}
	result := L.OptTable(n, L.NewTable())
	result.RawSetString("type", kind)
	result.RawSetString("size", lua.LNumber(info.Size()))
	result.RawSetString("modtime", lua.LNumber(max(info.ModTime().Unix(), 0))) // embedded files have no time
	return push(L, result)
}

func (h *Host) filesystemGetDirectoryItems(L *lua.LState) int {
	var names []string
	if dir, ok := resolve(checkString(L, 1)); ok {
		entries, _ := fs.ReadDir(h.files, dir) // what is not a folder has no items
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
	}
	return push(L, list(L, names))
}

func (h *Host) filesystemWrite(L *lua.LState, appending bool) int {
	if err := h.writeFile(checkString(L, 1), h.checkWritten(L), appending); err != nil {
		return pushFailure(L, err)
	}
	return pushBool(L, true)
}

// changing makes a function of a path that says only whether it worked.
func (h *Host) changing(change func(saveFolder, string) error) lua.LGFunction {
	return func(L *lua.LState) int { return pushBool(L, h.changeSaved(checkString(L, 1), change) == nil) }
}

// settingFunctions are remembered for their getters, but the sandbox decides what is loaded and followed.
func settingFunctions() functions {
	cPath, symlinks := "??", true
	return functions{
		"getCRequirePath":    func(L *lua.LState) int { return pushString(L, cPath) },
		"setCRequirePath":    func(L *lua.LState) int { cPath = checkString(L, 1); return 0 },
		"areSymlinksEnabled": func(L *lua.LState) int { return pushBool(L, symlinks) },
		"setSymlinksEnabled": func(L *lua.LState) int { symlinks = L.CheckBool(1); return 0 },
	}
}
