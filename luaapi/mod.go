package luaapi

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/formats"
	"hotdeck/luaapi/internal/rules"
	"hotdeck/luaapi/lib"
)

// Options says how to open a mod. The zero value opens it alone and drops what it prints.
type Options struct {
	// With lists add-ons, each a folder, an archive or a bundled name.
	With []string
	// Installed loads the add-ons that the player has dropped into the game's save folder, less any that are broken.
	Installed bool
	// SaveDir replaces the save folder that the game's identity names, as the place of those.
	SaveDir string
	// Bundled has one top folder for each mod that can be named without a path.
	Bundled fs.FS
	// Stdout receives what the mod prints.
	Stdout io.Writer
	// Stderr receives what the mod writes to io.stderr.
	Stderr io.Writer
	// MemoryLimit stops the mod's Lua when the whole process's heap and the mod's textures pass so many
	// bytes. Zero is 2 GiB, and less is no limit.
	MemoryLimit int64
	// Poll has a watcher look for edits four times a second, for a drive that sends no file events.
	Poll bool
	// Packed runs the mod as a finished game: it has no workbench, gives no warnings for its author, asks for no edits, and
	// love.filesystem.isFused is true.
	Packed bool
	// Expose makes Go values available to the mod as require("host").NAME, through gopher-luar.
	// Lua reaches every exported field and method, so pass small façade types. An action that is
	// undone or run again cannot take back what it did to them. An error that a function
	// returns last is raised in Lua, and so is a panic.
	Expose map[string]any
	// Bots are written in Go, and are named as the mod's own are, which they hide. A simulation calls one from several goroutines.
	Bots map[string]match.Bot
	// Words, if set, adds tasks, filters, counts or subjects that are written in Go, each time that the rules load.
	Words func(*script.Registry)
	// Scriptables are Go types that meet the ScriptableObject contract. The rules spawn one by its key, as they would a
	// definition, and the function then makes its Go side: anew after a reload, an undo or a load.
	Scriptables map[string]func(script.Place) script.Scriptable
}

// Mod is a game's files, with its dependencies and add-ons.
type Mod struct {
	options   Options
	addOns    []*modfs.Source // those packed with it, and those of Options.With
	installed installed
	set       modfs.Set
	cache     *dialect.Cache
	tweak     *rules.Tweak // of a sweep
}

// Open opens the mod in a folder or an archive, or the bundled mod of that name.
func Open(location string, options Options) (*Mod, error) {
	root, err := modfs.Open(location, options.Bundled)
	if err != nil {
		return nil, err
	}
	return open(root, options)
}

// OpenFS opens the mod at the root of files, or in its only folder, as an embed.FS has it. Messages call it name.
// A packed game brings its own name and add-ons.
func OpenFS(name string, files fs.FS, options Options) (*Mod, error) {
	root, err := modfs.OpenFS(name, files)
	if err != nil {
		return nil, err
	}
	return open(root, options)
}

// newMod returns a mod that has no files yet.
func newMod(options Options) *Mod {
	if options.Stdout == nil {
		options.Stdout = io.Discard
	}
	if _, tapped := options.Stdout.(*tappedOutput); !tapped { // as it is in Mod.Assemble
		options.Stdout = &tappedOutput{Writer: options.Stdout}
	}
	return &Mod{options: options, cache: new(dialect.Cache)}
}

func open(root *modfs.Source, options Options) (*Mod, error) {
	mod := newMod(options)
	mod.set.Root, mod.addOns = root, slices.Clone(root.Carried())
	for _, location := range options.With {
		addOn, err := modfs.Open(location, options.Bundled)
		if err != nil {
			return nil, err
		}
		mod.addOns = append(mod.addOns, addOn)
	}
	mod, err := mod.refreshed()
	if err != nil || !options.Installed || !mod.HasRules() {
		return mod, err
	}
	mod.installed.dir = mod.findAddOnFolder()
	return mod.withNewlyInstalled(), nil
}

// reopen returns the mod as its manifests and the add-on folder now describe it. A fault is a report.Problems.
func (m *Mod) reopen() (*Mod, error) {
	mod, err := m.refreshed()
	if err != nil {
		return nil, err
	}
	return mod.withNewlyInstalled(), nil
}

// refreshed is reopen that takes in no new add-on.
func (m *Mod) refreshed() (*Mod, error) {
	root, next := m.set.Root, *m
	if !hasManifest(root) {
		if len(m.addOns) > 0 {
			return nil, fmt.Errorf("%s has no %s, so it cannot take add-ons", root.Name, rules.ManifestFile)
		}
		next.set.Mods = []modfs.Mod{{Source: root}}
		return &next, nil
	}
	next.installed.loaded = m.installed.remaining()
	given, err := m.readMods(slices.Concat([]*modfs.Source{root}, m.addOns, next.installed.loaded))
	if err == nil {
		next.set.Mods, err = m.library(nil).Resolve(given[0], given[1:])
	}
	if err != nil {
		return nil, report.ProblemsOf(err)
	}
	next.addOns, next.installed.loaded = sourcesOf(given[1:][:len(m.addOns)]), sourcesOf(given[1+len(m.addOns):])
	return &next, nil
}

func (m *Mod) library(installed []modfs.Mod) modfs.Library {
	return modfs.Library{Installed: installed, Bundled: m.options.Bundled, Read: m.readManifest}
}

// readMods reads the sources' manifests, and again any add-on's archive that has been replaced.
func (m *Mod) readMods(sources []*modfs.Source) (mods []modfs.Mod, err error) {
	for _, source := range sources {
		mod := modfs.Mod{Source: source}
		if source != m.set.Root {
			mod.Source, err = source.Refresh()
		}
		if err == nil {
			mod.Manifest, err = m.readManifest(mod.Source)
		}
		if err != nil {
			return nil, err
		}
		mods = append(mods, mod)
	}
	return mods, nil
}

func sourcesOf(mods []modfs.Mod) (sources []*modfs.Source) {
	for _, mod := range mods {
		sources = append(sources, mod.Source)
	}
	return sources
}

var manifestKey = regexp.MustCompile(`\b(api|rules|depends)\s*=`)

// hasManifest tells a manifest from a module that a plain LÖVE game happens to call mod.lua.
func hasManifest(source *modfs.Source) bool {
	manifest, err := modfs.ReadFile(source.FS, rules.ManifestFile)
	if err != nil {
		return false
	}
	_, err = fs.Stat(source.FS, "main.lua")
	return err != nil || manifestKey.Match(bytes.ReplaceAll(manifest, []byte{0}, nil)) // zeros, if it is UTF-16
}

func (m *Mod) readManifest(source *modfs.Source) (modfs.Manifest, error) {
	label := rules.ManifestFile
	if source != m.set.Root {
		label = source.Name + "/" + label
	}
	manifest, err := modfs.ReadFile(source.FS, rules.ManifestFile)
	if err != nil {
		return modfs.Manifest{}, report.Problem{File: label, Message: "an add-on or a dependency needs this file: " + err.Error()}
	}
	return rules.ReadManifest(m.stateOptions(io.Discard), label, manifest)
}

// Name returns the name of the mod's folder or archive.
func (m *Mod) Name() string { return m.set.Root.Name }

// Files returns the files of the mod, its dependencies and its add-ons as one tree.
func (m *Mod) Files() fs.FS { return m.set.Files() }

// Set returns the mod, its dependencies and its add-ons, each with its own files and manifest.
func (m *Mod) Set() modfs.Set { return modfs.Set{Root: m.set.Root, Mods: slices.Clone(m.set.Mods)} }

// HasView reports whether the mod has a main.lua, without which it can be played only as text.
func (m *Mod) HasView() bool {
	_, err := fs.Stat(m.Files(), "main.lua")
	return err == nil
}

// HasRules reports whether the mod has matches to play, unlike a plain LÖVE game.
func (m *Mod) HasRules() bool { return slices.ContainsFunc(m.set.Mods, modfs.Mod.IsGame) }

func (m *Mod) stateOptions(stdout io.Writer) dialect.Options {
	return dialect.Options{Stdout: stdout, Stderr: m.options.Stderr, Cache: m.cache, MemoryLimit: m.options.MemoryLimit}
}

// newState returns a Lua state whose require finds the host's library and the mod's files.
func (m *Mod) newState(stdout io.Writer) *dialect.State {
	return m.newStateWith(m.stateOptions(stdout))
}

func (m *Mod) newStateWith(options dialect.Options) *dialect.State {
	state := dialect.New(options)
	state.SetSearcher(m.findModule)
	state.L.PreloadModule("host", m.openExposed)
	state.L.PreloadModule("hotdeck.spelling", openSpelling)
	formats.Offer(state)
	offerMods(state, func() *Mod { return m })
	return state
}

func (m *Mod) findModule(path string) (label string, source []byte, err error) {
	if strings.HasPrefix(path, rules.LibraryFolder) {
		source, err = lib.Files.ReadFile(path)
		return path, source, err
	}
	return m.set.Find(path)
}
