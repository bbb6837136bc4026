package luaapi

import (
	"errors"
	"io/fs"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/outline"
	"hotdeck/luaapi/internal/rules"
	"hotdeck/luaapi/internal/stubs"
	"hotdeck/luaapi/lib"
)

// Outline is all that a game has a name for: its definitions by kind, its signals, its values and so on.
type Outline = outline.Outline

// Outline returns the game's, with its add-ons', less the built-in words of scripts.
func (r *Rules) Outline() Outline { return r.loaded.Outline().Own() }

// vocabularyStubs returns annotations for what the mod's rules declare.
func (m *Mod) vocabularyStubs() ([]byte, error) {
	loaded, err := m.LoadRules()
	if err != nil {
		return nil, err
	}
	defer loaded.Close()
	written, err := m.writtenStubs()
	if err != nil {
		return nil, err
	}
	return stubs.Generate(loaded.loaded.Outline(), written), nil
}

// writtenStubs reads the host's annotations, and each mod's own.
func (m *Mod) writtenStubs() (stubs.Classes, error) {
	written := stubs.Classes{}
	if err := eachLuaFile(lib.Stubs, written.Read); err != nil {
		return nil, err
	}
	for _, mod := range m.set.Mods {
		source, err := modfs.ReadFile(mod.FS, ownStubs)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		written.Read(m.set.Label(mod, ownStubs), source)
	}
	return written, nil
}

// checkStubs warns where a stubs.lua says what the rules do not.
func (m *Mod) checkStubs(loaded *rules.Rules) []report.Problem {
	written, err := m.writtenStubs()
	if err != nil {
		return report.ProblemsOf(err)
	}
	return stubs.Drift(loaded.Outline(), written)
}
