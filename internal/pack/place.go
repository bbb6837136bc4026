package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"hotdeck/engine/modfs"
)

// place is where an output goes.
type place struct {
	path     string
	isFolder bool
	zipped   bool   // it is a file that holds a folder's files
	zipTop   string // the folder that they have there
}

var unfitForNames = regexp.MustCompile(`[^\pL\pN _.-]+|^[ .-]+`)

// findPlace refuses one that holds something else.
func findPlace(target Target, out, game string) (place, error) {
	usual := unfitForNames.ReplaceAllString(game, "_") + targets[target].suffix
	p := place{path: filepath.Clean(out), isFolder: target == MacOS || target == Web}
	switch info, err := os.Stat(p.path); {
	case out == "":
		p.path = usual
	case p.isFolder && hasExtension(out, ".zip"):
		p.isFolder, p.zipped, p.zipTop = false, true, "."
		if target == MacOS {
			p.zipTop = usual
		}
	case target == Web:
	case target == MacOS:
		if !hasExtension(out, ".app") {
			p.path = filepath.Join(out, usual)
		}
	case err == nil && info.IsDir(), os.IsPathSeparator(out[len(out)-1]):
		p.path = filepath.Join(out, usual)
	}
	return p, p.checkFree()
}

func (p place) checkFree() error {
	info, err := os.Stat(p.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return refuse("cannot write %s: %w", p.path, err)
	case info.IsDir() && p.isFolder:
		entries, err := os.ReadDir(p.path)
		inUse := slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return !modfs.Ignored(entry.Name()) })
		if err == nil && !inUse || isOutputFolder(os.DirFS(p.path), ".") {
			return nil
		}
	case info.Mode().IsRegular() && !p.isFolder:
		if info.Size() == 0 || isOutputFile(os.DirFS(filepath.Dir(p.path)), filepath.Base(p.path)) {
			return nil
		}
	}
	return refuse("%s is there already, and no earlier pack made it for this target; move it, or give another place with -o", p.path)
}

func (p place) write(files tree) error {
	if p.zipped {
		below := tree{}
		below.add(p.zipTop, files)
		data, err := below.zip(folderMark)
		if err != nil {
			return err
		}
		files = tree{soleFile: {data: data}}
	}
	if err := p.checkFree(); err != nil { // a build may have taken minutes
		return err
	}
	if err := install(p.path, files); err != nil {
		return fmt.Errorf("cannot write %s: %w", p.path, err)
	}
	return nil
}

// install writes the files in a hidden folder, and moves them once they are all whole. A folder that is there already keeps
// whatever else has been put in it, such as a site's .git.
func install(out string, files tree) error {
	const folderMode = 0o755
	if linked, err := filepath.EvalSymlinks(out); err == nil {
		out = linked
	}
	near, moves := filepath.Dir(out), []string{"."}
	if info, err := os.Stat(out); err == nil && info.IsDir() {
		near, moves = out, files.names()
	}
	if err := os.MkdirAll(near, folderMode); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(near, ".hotdeck-packing")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // it is hidden, and no pack takes it in
	draft := filepath.Join(scratch, "draft")
	for name, file := range files {
		name = filepath.Join(draft, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), folderMode), os.WriteFile(name, file.data, file.mode())); err != nil {
			return err
		}
	}
	for _, name := range moves {
		to := filepath.Join(out, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(to), folderMode), os.Rename(filepath.Join(draft, name), to)); err != nil {
			return err
		}
	}
	return sweepDownloads(out, files)
}
