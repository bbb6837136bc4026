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
func (s Set) Files() fs.FS {
	layers := make([]fs.FS, len(s.Mods))
	for i, mod := range s.Mods {
		layers[i] = mod.FS
	}
	return Layers(layers...)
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

// Dirs returns the folders on disk that the mods come from.
func (s Set) Dirs() []string {
	var dirs []string
	for _, mod := range s.Mods {
		if mod.Dir != "" {
			dirs = append(dirs, mod.Dir)
		}
	}
	return dirs
}
