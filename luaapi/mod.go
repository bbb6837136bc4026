// Package luaapi is the Hotdeck host: it opens a mod, runs its view and plays its matches.
// The runner is built on it, and so is any Go program that embeds Hotdeck.
package luaapi

import (
	"io"
	"io/fs"
	"strings"

	lua "github.com/yuin/gopher-lua"
	luar "layeh.com/gopher-luar"

	"hotdeck/engine/modfs"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/lib"
)

// Options says how to open a mod. The zero value opens it alone and drops what it prints.
type Options struct {
	// With lists add-ons, each a folder, an archive or a bundled name.
	With []string
	// Bundled has one top folder for each mod that can be named without a path.
	Bundled fs.FS
	// Stdout receives what the mod prints.
	Stdout io.Writer
	// Expose makes Go values available to the mod as require("host").NAME, through gopher-luar.
	// Lua reaches every exported field and method, so pass small façade types. An action that is
	// undone or run again cannot take back what it did to them.
	Expose map[string]any
}

// Mod is a game's files, with its dependencies and add-ons.
type Mod struct {
	options Options
	addOns  []*modfs.Source
	set     modfs.Set
	cache   *dialect.Cache
}

// Open opens the mod in a folder or an archive, or the bundled mod of that name.
func Open(location string, options Options) (*Mod, error) {
	root, err := modfs.Open(location, options.Bundled)
	if err != nil {
		return nil, err
	}
	return open(root, options)
}

// OpenFS opens the mod at the root of files. Messages call it name.
func OpenFS(name string, files fs.FS, options Options) (*Mod, error) {
	return open(&modfs.Source{Name: name, FS: files}, options)
}

func open(root *modfs.Source, options Options) (*Mod, error) {
	if options.Stdout == nil {
		options.Stdout = io.Discard
	}
	mod := &Mod{options: options, set: modfs.Set{Root: root, Mods: []modfs.Mod{{Source: root}}}, cache: new(dialect.Cache)}
	return mod, nil
}

// Name returns the name of the mod's folder or archive.
func (m *Mod) Name() string { return m.set.Root.Name }

// Files returns the files of the mod, its dependencies and its add-ons as one tree.
func (m *Mod) Files() fs.FS { return m.set.Files() }

// HasRules reports whether the mod has matches to play, unlike a plain LÖVE game.
func (m *Mod) HasRules() bool {
	for _, mod := range m.set.Mods {
		if mod.Manifest.Rules != "" {
			return true
		}
	}
	return false
}

// newState returns a Lua state whose require finds the host's library and the mod's files.
func (m *Mod) newState() *dialect.State {
	state := dialect.New(dialect.Options{Stdout: m.options.Stdout, Cache: m.cache})
	state.SetSearcher(m.findModule)
	state.L.PreloadModule("host", m.openExposed)
	state.L.PreloadModule("hotdeck.spelling", openSpelling)
	return state
}

func (m *Mod) findModule(path string) (label string, source []byte, err error) {
	if strings.HasPrefix(path, "hotdeck/") {
		source, err = lib.Files.ReadFile(path)
		return path, source, err
	}
	return m.set.Find(path)
}

func (m *Mod) openExposed(L *lua.LState) int {
	host := L.CreateTable(0, len(m.options.Expose))
	for name, value := range m.options.Expose {
		host.RawSetString(name, luar.New(L, value))
	}
	L.Push(host)
	return 1
}
