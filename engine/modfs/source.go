// Package modfs finds mods and reads their files: folders, archives, bundled games, manifests and save folders.
//
// Every file system here is confined to its mod, holds no descriptor but those of the files that it has opened,
// and is safe for concurrent use.
package modfs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hotdeck/engine/report"
)

// ErrNotFound is wrapped by the error for a location where there is nothing.
var ErrNotFound = errors.New("no such folder, archive or bundled mod")

// Source is one mod's files. It needs no closing.
type Source struct {
	Name string // the base name of the folder or archive, with any extension; of a packed game, the name that it was packed under
	Dir  string // the absolute folder on disk; "" for archives and bundled mods
	FS   fs.FS

	archive string      // the absolute file on disk, for archives
	packed  fs.FileInfo // of that file, when it was read

	carried []*Source // by a packed game
	carrier *Source   // the packed game that this is part of
}

// Open finds the mod at location: a folder, a .love or .zip file, or the name of a top folder of bundled, which may
// be nil. A folder on disk wins over a bundled mod. A folder is read afresh on every call, even if it is replaced.
func Open(location string, bundled fs.FS) (*Source, error) {
	if location == "" {
		return nil, notFound(location, bundled)
	}
	abs, err := filepath.Abs(location)
	if err != nil {
		return nil, fmt.Errorf("cannot open %q: %w", location, err)
	}
	info, err := os.Stat(abs)
	switch {
	case err == nil && info.IsDir():
		return openFolder(location, abs)
	case slices.Contains(bundledNames(bundled), location):
		return openBundled(location, bundled)
	case isMissing(err):
		return nil, notFound(location, bundled)
	case err != nil:
		return nil, fmt.Errorf("cannot open %q: %w", location, cause(err))
	case info.Mode().IsRegular() && isArchiveName(abs):
		files, err := readArchive(abs, info)
		if err != nil {
			return nil, fmt.Errorf("cannot open %q: %w", location, err)
		}
		return unpack(&Source{Name: filepath.Base(abs), FS: caseHints{files}, archive: abs, packed: info})
	default:
		return nil, fmt.Errorf("%q is a file, not a mod: give its folder, %q, or a .love or .zip file",
			location, owningFolder(location))
	}
}

func openFolder(location, dir string) (*Source, error) {
	if _, err := fs.Stat(folder(dir), "."); err != nil {
		return nil, fmt.Errorf("cannot open %q: %w", location, cause(err))
	}
	return unpack(&Source{Name: filepath.Base(dir), Dir: dir, FS: caseHints{folder(dir)}})
}

func openBundled(name string, bundled fs.FS) (*Source, error) {
	files, err := fs.Sub(bundled, name)
	if err != nil {
		return nil, fmt.Errorf("cannot open the bundled mod %q: %w", name, err)
	}
	return &Source{Name: name, FS: caseHints{files}}, nil
}

// Refresh returns the source as it is now. That is s itself, unless it is an archive that has been replaced.
func (s *Source) Refresh() (*Source, error) {
	if s.archive == "" {
		return s, nil
	}
	info, err := os.Stat(s.archive)
	if err == nil && os.SameFile(info, s.packed) && info.Size() == s.packed.Size() && info.ModTime().Equal(s.packed.ModTime()) {
		return s, nil
	}
	return Open(s.archive, nil)
}

// Path returns the folder or archive on disk, or "" for a bundled mod.
func (s *Source) Path() string {
	if s.Dir != "" {
		return s.Dir
	}
	return s.archive
}

// where tells a user which copy of a mod this is.
func (s *Source) where() string {
	if s.carrier != nil {
		return fmt.Sprintf("the %q packed in %s", s.Name, s.carrier.Name)
	}
	if s.Path() == "" {
		return fmt.Sprintf("the bundled %q", s.Name)
	}
	return fmt.Sprintf("%q", s.Path())
}

func notFound(location string, bundled fs.FS) error {
	parent, base := filepath.Split(filepath.Clean(location))
	names := bundledNames(bundled)
	nearest := report.Nearest(base, names)
	if slices.Contains(names, base) {
		nearest = base
	} else if sibling := nearestSibling(parent, base); sibling != "" {
		nearest = filepath.Join(parent, sibling)
	}
	if i := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, base+"-") }); i >= 0 && nearest == "" {
		nearest = names[i]
	}
	switch {
	case nearest != "":
		return fmt.Errorf("%q: %w (did you mean %q?)", location, ErrNotFound, nearest)
	case len(names) > 0:
		return fmt.Errorf("%q: %w (bundled: %s)", location, ErrNotFound, strings.Join(names, ", "))
	default:
		return fmt.Errorf("%q: %w", location, ErrNotFound)
	}
}

// nearestSibling returns the folder or archive in parent that base most likely stands for.
func nearestSibling(parent, base string) string {
	entries, _ := os.ReadDir(filepath.Clean(parent)) // an unreadable parent only costs the hint
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if isArchiveName(name) && strings.TrimSuffix(name, filepath.Ext(name)) == base {
			return name
		}
		if name != base && !Ignored(name) && (!entry.Type().IsRegular() || isArchiveName(name)) {
			names = append(names, name)
		}
	}
	return report.Nearest(base, names)
}

func bundledNames(bundled fs.FS) []string {
	if bundled == nil {
		return nil
	}
	entries, _ := fs.ReadDir(bundled, ".") // an empty bundle has no top folder to read
	var names []string
	for _, entry := range entries {
		if entry.IsDir() && !Ignored(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// owningFolder returns the nearest folder above file that looks like a mod, or else the folder that holds it.
func owningFolder(file string) string {
	for dir := filepath.Dir(file); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if looksLikeMod(folder(dir), ".") {
			return dir
		}
	}
	if !filepath.IsAbs(file) && looksLikeMod(folder("."), ".") {
		return "."
	}
	return filepath.Dir(file)
}

func looksLikeMod(fsys fs.FS, dir string) bool {
	entries, _ := fs.ReadDir(fsys, dir) // what cannot be listed is no mod
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		return strings.EqualFold(entry.Name(), "main.lua") || strings.EqualFold(entry.Name(), manifestFile)
	})
}
