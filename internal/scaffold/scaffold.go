// Package scaffold starts a mod's folder: a new game, a copy of a mod, or an add-on.
package scaffold

import (
	"embed"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"hotdeck/engine/modfs"
	"hotdeck/luaapi"
)

// game is a mod that runs as it stands, and addons has the first files for a game that offers none.
//
//go:embed game addons
var templates embed.FS

// Options says what to make. The zero value makes a small card game.
type Options struct {
	From    string   // a mod to copy
	AddOn   string   // a mod to start an add-on for
	With    []string // what that mod cannot be opened without
	Bundled fs.FS
	Program string // how the editor's tasks call the runner
}

// Refusal is a fault in what was asked for, rather than in a mod or on the disk.
type Refusal struct{ error }

// Project is a folder that has been made.
type Project struct {
	ID, Title string
	AddOnFor  string // the id of its base, for an add-on that was started

	about       string   // for the README
	with        []string // the flags that every command needs, to find its dependencies
	try         []string // the flags that bring its definition into play
	hasRules    bool
	hasSmartBot bool
	dir         string
	files       map[string][]byte // by slash-separated path; a folder's ends in a slash
}

// Create makes the folder dir, which must be empty if it exists. On any error it leaves nothing behind.
func Create(dir string, options Options) (*Project, error) {
	if err := checkVacant(dir); err != nil {
		return nil, Refusal{err}
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	source, err := options.open()
	if err != nil {
		return nil, err
	}
	p := &Project{dir: dir, Title: titleOf(filepath.Base(dir)), hasRules: source.HasRules()}
	p.ID = idOf(filepath.Base(dir), func(id string) bool {
		_, loaded := source.Set().Mod(id)
		return isBundled(id, options.Bundled) || loaded && options.From+options.AddOn != ""
	})
	_, err = fs.Stat(source.Files(), "bots/smart.lua")
	p.hasSmartBot = err == nil
	needed := source.Set().Mods
	if options.AddOn != "" {
		err = p.startAddOn(source)
	} else {
		needed = slices.DeleteFunc(needed, func(mod modfs.Mod) bool { return mod.Source == source.Set().Root })
		err = p.copy(source, options.From == "")
	}
	if err != nil {
		return nil, err
	}
	with := p.locate(needed, options.Bundled)
	p.addCompanions(options.Program)
	return p, write(dir, p.files, func() error { return p.finish(with, options.Bundled) })
}

// open opens what the project is made from.
func (o Options) open() (*luaapi.Mod, error) {
	if o.From+o.AddOn == "" {
		game, err := fs.Sub(templates, "game")
		if err != nil {
			return nil, err
		}
		return luaapi.OpenFS("game", game, luaapi.Options{})
	}
	for _, location := range append([]string{o.From + o.AddOn}, o.With...) {
		if _, err := modfs.Open(location, o.Bundled); err != nil {
			return nil, Refusal{err}
		}
	}
	return luaapi.Open(o.From+o.AddOn, luaapi.Options{With: o.With, Bundled: o.Bundled})
}

// locate notes the flags for those of the mods that the runner would not find from the new folder, or would take
// another for. It returns where they are.
func (p *Project) locate(needed []modfs.Mod, bundled fs.FS) (locations []string) {
	for _, mod := range needed {
		beside := filepath.Join(filepath.Dir(p.dir), mod.Manifest.ID)
		switch {
		case mod.Path() == beside:
		case mod.Path() != "":
			locations, p.with = append(locations, mod.Path()), append(p.with, "--with", relative(p.dir, mod.Path()))
		case isBundled(mod.Name, bundled) && (exists(beside) || beside == p.dir):
			locations, p.with = append(locations, mod.Name), append(p.with, "--with", mod.Name)
		}
	}
	return locations
}

// finish opens what has been written, as proof that it has its new name, and sets up the editor.
func (p *Project) finish(with []string, bundled fs.FS) error {
	mod, err := luaapi.Open(p.dir, luaapi.Options{With: with, Bundled: bundled})
	if err != nil {
		return err
	}
	if id := mod.Set().RootMod().Manifest.ID; id != "" && id != p.ID {
		return fmt.Errorf("mod.lua: the id cannot be changed unless it is written out, as id = %q", id)
	}
	return mod.WriteEditorFiles()
}

func isBundled(id string, bundled fs.FS) bool {
	if bundled == nil {
		return false
	}
	_, err := fs.Stat(bundled, id)
	return err == nil
}
