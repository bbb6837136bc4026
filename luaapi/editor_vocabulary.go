package luaapi

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/outline"
	"hotdeck/luaapi/internal/rules"
	"hotdeck/luaapi/internal/stubs"
	"hotdeck/luaapi/lib"
)

// Outline is all that a game has a name for: its definitions by kind, its signals, its values and so on.
type Outline = outline.Outline

type (
	// OutlineWord is a named part of an Outline, such as a signal or a value.
	OutlineWord = outline.Word
	// OutlineKind is a kind of definition in an Outline.
	OutlineKind = outline.Kind
	// OutlineDefinition is a definition of an OutlineKind.
	OutlineDefinition = outline.Definition
	// OutlineKey is a field of a kind, or a detail of a word.
	OutlineKey = outline.Key
)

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

// checkStubs warns where a stubs.lua says what the rules do not, and if the generated stubs are behind.
func (m *Mod) checkStubs(loaded *rules.Rules) []report.Problem {
	written, err := m.writtenStubs()
	if err != nil {
		return report.ProblemsOf(err)
	}
	game := loaded.Outline()
	warnings := stubs.Drift(game, written)
	if stale := m.staleStubs(stubs.Generate(game, written)); stale != "" {
		warnings = append(warnings, report.Problem{
			File: stale, Message: "is out of date, so an editor may mark sound code: runner check MOD --stubs writes it again",
		})
	}
	return warnings
}

// staleStubs returns one of the written stubs that would now make an editor judge differently, or "".
func (m *Mod) staleStubs(vocabulary []byte) string {
	if m.set.Root.Dir == "" {
		return ""
	}
	fresh := map[string][]byte{}
	_ = eachLuaFile(lib.Stubs, func(name string, source []byte) { fresh[path.Join(editorFolder, name)] = source }) // they are embedded
	fresh[editorVocabulary] = vocabulary
	for _, name := range slices.Sorted(maps.Keys(fresh)) {
		if old, err := modfs.ReadFile(os.DirFS(m.set.Root.Dir), name); err == nil && !stubs.Alike(old, fresh[name]) {
			return name
		}
	}
	return ""
}
