package modfs

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// A packed game has its first mod's files at the top, where LÖVE looks for them, and the rest in a hidden folder.
const (
	// PackVersion is that of the layout and the manifest.
	PackVersion = 1
	// PackManifestFile holds a [PackManifest] as JSON.
	PackManifestFile = packFolder + "/pack.json"

	packFolder = ".hotdeck-pack"
)

// PackManifest says what a packed game holds.
type PackManifest struct {
	Pack int      `json:"pack"`
	Name string   `json:"name"` // stands in for the file's, so that renaming that does not move the save folder
	Mods []string `json:"mods"` // the ids of the dependencies and add-ons, in load order
}

// PackedModFolder returns where a packed game keeps a dependency or an add-on.
func PackedModFolder(id string) string { return path.Join(packFolder, "mods", id) }

// OpenFS opens the mod at the root of files, or in its only folder however deep. It may be a packed game.
func OpenFS(name string, files fs.FS) (*Source, error) {
	if files == nil {
		return nil, fmt.Errorf("cannot open %q: its file system is nil", name)
	}
	files, err := fs.Sub(files, wrappedFolder(files))
	if err != nil {
		return nil, fmt.Errorf("cannot open %q: %w", name, err)
	}
	if inner := nestedMods(files); len(inner) > 1 {
		return nil, fmt.Errorf("cannot open %q: it holds several mods (%s); choose one with fs.Sub", name, strings.Join(inner, ", "))
	}
	return unpack(&Source{Name: name, FS: caseHints{files}})
}

// wrappedFolder follows only folders down to a mod, and returns "." if they lead to none.
func wrappedFolder(files fs.FS) string {
	const maxDepth = 16 // a link may lead in a circle
	for dir, depth := ".", 0; depth < maxDepth; depth++ {
		if looksLikeMod(files, dir) {
			return dir
		}
		entries, _ := fs.ReadDir(files, dir) // what cannot be listed holds no mod
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() || Ignored(e.Name()) })
		if len(entries) != 1 {
			break
		}
		dir = path.Join(dir, entries[0].Name())
	}
	return "."
}

// Carried returns the dependencies and add-ons that were packed with the mod.
func (s *Source) Carried() []*Source { return s.carried }

// unpack gives a source what its pack manifest names, if it has one.
func unpack(s *Source) (*Source, error) {
	manifest, err := readPackManifest(s.FS)
	if err != nil {
		return nil, fmt.Errorf("cannot open %q: %w", s.Name, err)
	}
	if manifest == nil {
		return s, nil
	}
	for _, id := range manifest.Mods {
		files, err := fs.Sub(s.FS, PackedModFolder(id))
		if err != nil || !idPattern.MatchString(id) || !looksLikeMod(files, ".") {
			return nil, fmt.Errorf("cannot open %q: it lacks the mod %q that it was packed with; download or pack it again", s.Name, id)
		}
		s.carried = append(s.carried, &Source{Name: id, FS: caseHints{files}, carrier: s})
	}
	s.Name = manifest.Name
	return s, nil
}

// readPackManifest returns nil for files that were not packed.
func readPackManifest(files fs.FS) (*PackManifest, error) {
	if _, err := fs.Stat(files, PackManifestFile); err != nil {
		return nil, nil
	}
	data, err := ReadFile(files, PackManifestFile)
	if err != nil {
		return nil, err
	}
	var manifest PackManifest
	switch err := json.Unmarshal(data, &manifest); {
	case manifest.Pack > PackVersion:
		return nil, fmt.Errorf("it needs a newer runner: it was packed in format %d, and this runner reads format %d", manifest.Pack, PackVersion)
	case err != nil || manifest.Pack != PackVersion || manifest.Name == "":
		return nil, errors.New("its " + PackManifestFile + " is damaged; download or pack it again")
	}
	return &manifest, nil
}

// packedWith returns the mod of that id from the packed game that s is, or is part of.
func (s *Source) packedWith(id string) *Source {
	if s.carrier != nil {
		s = s.carrier
	}
	for _, other := range s.carried {
		if other.Name == id {
			return other
		}
	}
	return nil
}
