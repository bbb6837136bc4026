package modfs

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// Set is a mod together with its dependencies and add-ons.
//
// Messages call a file by its label: its path if it is the root mod's, and otherwise its path
// after the id of its mod.
type Set struct {
	Root *Source
	Mods []Mod // in load order
}

// Files returns every mod's files as one tree, where a later mod's file hides an earlier one's.
// The tree also has each mod's [Mod.OwnPath], which it does not list.
func (s Set) Files() fs.FS {
	layers := make([]fs.FS, len(s.Mods))
	for i, mod := range s.Mods {
		layers[i] = mod.FS
	}
	return ownFiles{Layers(layers...), s}
}

// RootMod returns the mod whose source is Root.
func (s Set) RootMod() Mod {
	return s.Mods[slices.IndexFunc(s.Mods, func(mod Mod) bool { return mod.Source == s.Root })]
}

// Mod returns the mod with an id, if there is one.
func (s Set) Mod(id string) (_ Mod, ok bool) {
	if at := slices.IndexFunc(s.Mods, func(mod Mod) bool { return mod.Manifest.ID == id }); at >= 0 && id != "" {
		return s.Mods[at], true
	}
	return Mod{}, false
}

// Label returns what messages call a file of one of the mods.
func (s Set) Label(mod Mod, path string) string {
	if mod.Source == s.Root {
		return path
	}
	return mod.Manifest.ID + "/" + path
}

// Find reads a file from the last mod that has it.
func (s Set) Find(path string) (label string, content []byte, err error) {
	var missing error
	for _, mod := range slices.Backward(s.Mods) {
		content, err := ReadFile(mod.FS, path)
		if !errors.Is(err, fs.ErrNotExist) {
			return s.Label(mod, path), content, err
		}
		if missing == nil || mod.Source == s.Root {
			missing = err
		}
	}
	return "", nil, missing
}

// LabelOf returns what messages call the file that Find would read.
func (s Set) LabelOf(path string) string {
	if mod, inner, sole := s.cutSolePath(path); sole {
		return s.Label(mod, inner)
	}
	if mod, inner, own := s.cutOwnPath(path); own {
		return s.Label(mod, inner)
	}
	if gone := strings.TrimLeft(path, ownPrefix); gone != path && strings.Contains(gone, "/") {
		if _, err := fs.Stat(s.Files(), path); err != nil { // it was of an add-on that has been taken out
			return gone
		}
	}
	for i, mod := range slices.Backward(s.Mods) {
		if i == 0 && mod.Source == s.Root { // the commonest case needs no look
			break
		}
		if _, err := fs.Stat(mod.FS, path); err == nil {
			return s.Label(mod, path)
		}
	}
	return path
}

// Owner returns the mod and the path that a label stands for.
func (s Set) Owner(label string) (Mod, string) {
	var root Mod
	for _, mod := range s.Mods {
		if mod.Source == s.Root {
			root = mod
		} else if path, ok := strings.CutPrefix(label, mod.Manifest.ID+"/"); ok {
			return mod, path
		}
	}
	return root, label
}

// Read reads the file that a label stands for.
func (s Set) Read(label string) ([]byte, error) {
	mod, path := s.Owner(label)
	return ReadFile(mod.FS, path)
}

// Paths returns the folders on disk that the mods come from, and the archives of all but the root.
func (s Set) Paths() []string {
	var paths []string
	for _, mod := range s.Mods {
		if mod.Dir != "" || mod.archive != "" && mod.Source != s.Root {
			paths = append(paths, mod.Path())
		}
	}
	return paths
}
