package rules

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
)

// Uses reports whether the file with this label is part of the rules.
func (r *Rules) Uses(label string) bool {
	_, used := r.sources[label]
	return used
}

// Stale reports whether any of the rules' files has been edited, added or deleted in mods.
func (r *Rules) Stale(mods modfs.Set) bool {
	for label := range r.sources {
		if r.differs(label, mods.Read) {
			return true
		}
	}
	for label := range r.absent {
		if _, err := mods.Read(label); err == nil {
			return true
		}
	}
	for path, label := range r.modules {
		if !strings.HasPrefix(path, LibraryFolder) && mods.LabelOf(path) != label { // a new file hides it
			return true
		}
	}
	for _, mod := range mods.Mods {
		if !r.Uses(mods.Label(mod, ManifestFile)) {
			return true
		}
		extensions := append([]string{modfs.LuaExtension}, r.imported[mod.Manifest.ID]...)
		for _, folder := range mod.Manifest.Content {
			files, _ := modfs.Files(mod.FS, folder, extensions...) // loading reports a folder that cannot be read
			if slices.ContainsFunc(files, func(file string) bool { return !r.Uses(mods.Label(mod, file)) }) {
				return true
			}
		}
	}
	return false
}

// Diff returns the labels of the files that were edited, added or deleted between r and next.
func (r *Rules) Diff(next *Rules) []string {
	read := func(label string) ([]byte, error) {
		if next.Uses(label) {
			return next.sources[label], nil
		}
		return next.mods.Read(label) // deleted, or first required in play
	}
	var changed []string
	for label := range r.sources {
		if r.differs(label, read) {
			changed = append(changed, label)
		}
	}
	for label := range next.sources {
		if !r.Uses(label) {
			changed = append(changed, label)
		}
	}
	slices.Sort(changed)
	return changed
}

func (r *Rules) differs(label string, read func(string) ([]byte, error)) bool {
	if strings.HasPrefix(label, LibraryFolder) {
		return false
	}
	now, err := read(label)
	return err != nil || !bytes.Equal(now, r.sources[label])
}

// Fingerprint stands for the content of the rules, wherever they lie and whatever their line ends. It covers all
// the mods' Lua, as a module may first be required in play.
func (r *Rules) Fingerprint() string {
	files := maps.Clone(r.sources)
	for _, mod := range r.mods.Mods {
		paths, _ := modfs.LuaFiles(mod.FS, ".") // what cannot be read cannot be required either
		for _, path := range paths {
			if label := r.mods.Label(mod, path); files[label] == nil {
				files[label], _ = modfs.ReadFile(mod.FS, path)
			}
		}
	}
	hash := sha256.New()
	for _, label := range sortedKeys(files) {
		fmt.Fprintf(hash, "%q %x\n", label, sha256.Sum256(bytes.ReplaceAll(files[label], []byte("\r\n"), []byte("\n"))))
	}
	const shortBytes = 8
	return hex.EncodeToString(hash.Sum(nil)[:shortBytes])
}

// warnOfSharedModules finds the add-ons that happen to give a module the same name. One that depends on the other means it.
func (r *Rules) warnOfSharedModules() {
	for _, path := range sortedKeys(r.modules) {
		winner, _ := r.mods.Owner(r.modules[path])
		for _, mod := range r.mods.Mods {
			if mod.IsGame() || mod.Source == winner.Source || knows(winner, mod) {
				continue
			}
			if _, err := fs.Stat(mod.FS, path); err == nil {
				r.Warnings = append(r.Warnings, report.Problem{File: r.mods.Label(mod, path), Line: 1, Message: fmt.Sprintf(
					"require finds %s instead of this file; keep an add-on's modules in a folder named after it", r.modules[path])})
			}
		}
	}
}

func knows(mod, other modfs.Mod) bool {
	return mod.Manifest.Depends[other.Manifest.ID] != "" || mod.Manifest.Optional[other.Manifest.ID] != ""
}
