package modfs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// AddOnFolder is the name of the folder, in a game's save folder, that players drop add-ons into.
const AddOnFolder = "addons"

// otherArchives are the formats that players may be sent, and that only they can unpack.
var otherArchives = []string{".7z", ".rar", ".tar", ".gz", ".tgz", ".xz"}

// ListInstalled returns the paths of what has been dropped into dir and is meant as an add-on. A missing dir has none.
func ListInstalled(dir string) (paths []string, _ error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read the add-on folder %q: %w", dir, cause(err))
	}
	for _, entry := range entries {
		name := entry.Name()
		if !Ignored(name) && (!entry.Type().IsRegular() || isArchiveName(name) || isOtherArchive(name) || name == manifestFile) {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths, nil
}

func isOtherArchive(name string) bool {
	return slices.Contains(otherArchives, strings.ToLower(filepath.Ext(name)))
}

// OpenInstalled opens one of the paths of [ListInstalled]. The mod may lie one folder down, as unpacking often leaves it.
func OpenInstalled(path string) (*Source, error) {
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		if inner := nestedMods(folder(path)); len(inner) == 1 {
			path = filepath.Join(path, inner[0])
		}
	case isOtherArchive(path):
		return nil, errors.New("only zip archives can be read; unpack this one into a folder")
	case filepath.Base(path) == manifestFile:
		return nil, errors.New("an add-on's files must be in a folder of their own; move them into one")
	}
	return Open(path, nil)
}
