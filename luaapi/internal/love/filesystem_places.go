package love

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/modfs"
)

func (h *Host) source() string {
	if h.options.Fused {
		if program, err := os.Executable(); err == nil { // a browser has none
			return program
		}
	}
	return cmp.Or(h.options.Dir, h.options.Name)
}

// fused reports whether the game is part of an executable, or the player asked for it to run as if it were.
func (h *Host) fused() bool { return h.options.Fused || slices.Contains(h.options.Args, "--fused") }

// placeFunctions say where things are. Knowing a path gives a game no way to open it.
func (h *Host) placeFunctions() functions {
	return functions{
		"getSource":              func(L *lua.LState) int { return pushString(L, h.source()) },
		"getSourceBaseDirectory": func(L *lua.LState) int { return pushString(L, filepath.Dir(h.source())) },
		"getWorkingDirectory":    place(os.Getwd),
		"getExecutablePath":      place(os.Executable),
		"getUserDirectory": place(func() (string, error) {
			home, err := os.UserHomeDir()
			return home + string(filepath.Separator), err
		}),
		"getAppdataDirectory": place(func() (string, error) {
			dir, err := modfs.DefaultSaveDir("game")
			return filepath.Dir(filepath.Dir(dir)), err
		}),
		"getRealDirectory": func(L *lua.LState) int {
			name, ok := resolve(checkString(L, 1))
			if layer, found := h.layout().holder(name); ok && found {
				return pushString(L, layer.location)
			}
			return pushRefusal(L, "File does not exist on disk.")
		},
	}
}

func place(find func() (string, error)) lua.LGFunction {
	return func(L *lua.LState) int {
		dir, err := find()
		must(L, err)
		return pushString(L, dir)
	}
}
