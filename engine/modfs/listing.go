package modfs

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

var (
	litterNames = []string{"__macosx", "thumbs.db", "desktop.ini"}
	// The "___jb_" endings are JetBrains' safe write, and ".crswap" is that of editors in a browser.
	litterEndings = []string{
		"~", ".swp", ".swo", ".swx", ".tmp", ".bak", ".orig", ".rej", ".crswap", ".kate-swp",
		"___jb_tmp___", "___jb_old___", "___jb_bak___",
	}
)

// Ignored reports whether the last element of name is left by an editor, version control or the operating system,
// and so is no part of a mod.
func Ignored(name string) bool {
	name = strings.ToLower(name[strings.LastIndexAny(name, "/"+string(os.PathSeparator))+1:])
	switch {
	case name == "." || name == "..":
		return false
	case strings.HasPrefix(name, "."), strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#"):
		return true
	case name == "4913": // Vim probes a folder with this file
		return true
	default:
		return slices.Contains(litterNames, name) ||
			slices.ContainsFunc(litterEndings, func(ending string) bool { return strings.HasSuffix(name, ending) })
	}
}

// LuaExtension ends the name of a Lua file.
const LuaExtension = ".lua"

// LuaFiles is [Files] for Lua.
func LuaFiles(fsys fs.FS, dir string) ([]string, error) { return Files(fsys, dir, LuaExtension) }

// Files returns the sorted paths in fsys of the files in and below dir that have one of the extensions, less what is
// [Ignored]. An extension is given in lower case with its dot, and matches in any case. It follows links, but not
// round a loop. The error for a missing dir wraps [fs.ErrNotExist].
func Files(fsys fs.FS, dir string, extensions ...string) ([]string, error) {
	return FilesFunc(fsys, dir, func(name string) bool { return slices.Contains(extensions, strings.ToLower(path.Ext(name))) })
}

// FilesFunc is [Files] for the paths that keep accepts.
func FilesFunc(fsys fs.FS, dir string, keep func(name string) bool) ([]string, error) {
	files, err := listFiles(fsys, dir, keep, nil)
	slices.Sort(files)
	return files, err
}

func listFiles(fsys fs.FS, dir string, keep func(string) bool, ancestors []fs.FileInfo) ([]string, error) {
	info, err := fs.Stat(fsys, dir)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return nil, &fs.PathError{Op: "list", Path: dir, Err: errIsFile}
	}
	if slices.ContainsFunc(ancestors, func(a fs.FileInfo) bool { return os.SameFile(a, info) }) {
		return nil, nil
	}
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if Ignored(name) {
			continue
		}
		if entry.IsDir() || entry.Type()&fs.ModeSymlink != 0 {
			below, err := listFiles(fsys, name, keep, append(ancestors, info))
			if err == nil {
				files = append(files, below...)
				continue
			}
			// A link that is no folder is judged by its name. So is one that cannot be followed but has an extension.
			if !errors.Is(err, errIsFile) && !isMissing(err) && (entry.IsDir() || path.Ext(name) == "") {
				return nil, err
			}
		}
		if !entry.IsDir() && keep(name) {
			files = append(files, name)
		}
	}
	return files, nil
}
