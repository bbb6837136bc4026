package modfs

import (
	"fmt"
	"io/fs"
	"strings"
	"testing/fstest"
)

const (
	ownPrefix  = "@"
	solePrefix = ownPrefix + ownPrefix
)

// RosterPath is a file of [Set.Files] that has each mod's id and version, so that a [Journal] can tell when those change.
const RosterPath = ownPrefix + " mods"

// OwnPath returns the path in [Set.Files] of a file as this mod means it. For an add-on that is "@id/path", where its
// own file wins over any other of that name. A game's paths stay as they are, so that add-ons can replace its files.
func (m Mod) OwnPath(path string) string {
	if m.IsGame() || m.Manifest.ID == "" || strings.HasPrefix(path, ownPrefix) {
		return path
	}
	return ownPrefix + m.Manifest.ID + "/" + path
}

func (s Set) cutOwnPath(name string) (mod Mod, path string, ok bool) {
	if name, ok = strings.CutPrefix(name, ownPrefix); !ok {
		return Mod{}, "", false
	}
	id, path, _ := strings.Cut(name, "/")
	mod, ok = s.Mod(id)
	return mod, path, ok
}

// SolePath returns the path in [Set.Files] of a file or folder of this mod alone, which no other mod hides or adds to.
func (m Mod) SolePath(path string) string { return solePrefix + m.Manifest.ID + "/" + path }

func (s Set) cutSolePath(name string) (_ Mod, path string, ok bool) {
	if strings.HasPrefix(name, solePrefix) {
		for _, mod := range s.Mods {
			if path, ok := strings.CutPrefix(name, mod.SolePath("")); ok {
				return mod, path, true
			}
		}
	}
	return Mod{}, "", false
}

// ownFiles adds the mods' own paths to their shared tree.
type ownFiles struct {
	shared fs.FS
	set    Set
}

func (o ownFiles) route(name string) (fs.FS, string) {
	if name == RosterPath {
		var roster []byte
		for _, mod := range o.set.Mods {
			roster = fmt.Appendln(roster, mod.Manifest.ID, mod.Manifest.Version)
		}
		return fstest.MapFS{name: {Data: roster}}, name
	}
	if mod, path, sole := o.set.cutSolePath(name); sole {
		return mod.FS, path
	}
	if mod, path, own := o.set.cutOwnPath(name); own {
		return Layers(o.shared, mod.FS), path
	}
	return o.shared, name
}

func (o ownFiles) Open(name string) (fs.File, error) {
	files, path := o.route(name)
	return files.Open(path)
}

func (o ownFiles) Stat(name string) (fs.FileInfo, error) { return fs.Stat(o.route(name)) }
