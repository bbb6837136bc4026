package modfs

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// Layers stacks file systems. A name in a later layer shadows the same name in earlier ones, except that folders
// merge; their listings are sorted.
func Layers(layers ...fs.FS) fs.FS {
	topFirst := slices.Clone(layers)
	slices.Reverse(topFirst)
	return stack(topFirst)
}

// stack is layers, topmost first.
type stack []fs.FS

func (s stack) Open(name string) (fs.File, error) {
	holders, info, err := s.find("open", name)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return holders[0].Open(name)
	}
	merged := map[string]fs.DirEntry{}
	for _, layer := range slices.Backward(holders) {
		entries, err := fs.ReadDir(layer, name)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			merged[entry.Name()] = entry
		}
	}
	byName := func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) }
	return &mergedDir{name: name, info: info, unread: slices.SortedFunc(maps.Values(merged), byName)}, nil
}

func (s stack) Stat(name string) (fs.FileInfo, error) {
	_, info, err := s.find("stat", name)
	return info, err
}

// find returns the layers that show at name, one for a file and any number for a folder, and the topmost's details.
func (s stack) find(op, name string) (holders stack, top fs.FileInfo, err error) {
	if !fs.ValidPath(name) {
		return nil, nil, &fs.PathError{Op: op, Path: name, Err: errBadPath}
	}
	var missing error = &fs.PathError{Op: op, Path: name, Err: fs.ErrNotExist}
	for i, layer := range s {
		info, err := fs.Stat(layer, name)
		if isMissing(err) {
			if _, hinted := errors.AsType[wrongCase](err); hinted {
				missing = err
			}
			if i < len(s)-1 && underFile(layer, name) {
				break
			}
			continue
		}
		if err != nil {
			return nil, nil, err
		}
		if top == nil {
			top = info
		}
		if info.IsDir() || holders == nil {
			holders = append(holders, layer)
		}
		if !info.IsDir() {
			break
		}
	}
	if top == nil {
		return nil, nil, missing
	}
	return holders, top, nil
}

// underFile reports whether layer has a file where name needs a folder, which hides that folder in the layers below.
func underFile(layer fs.FS, name string) bool {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if info, err := fs.Stat(layer, dir); err == nil {
			return !info.IsDir()
		}
	}
	return false
}

type mergedDir struct {
	name   string
	info   fs.FileInfo
	unread []fs.DirEntry
}

func (d *mergedDir) Stat() (fs.FileInfo, error) { return d.info, nil }
func (d *mergedDir) Close() error               { return nil }

func (d *mergedDir) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: d.name, Err: errIsFolder}
}

func (d *mergedDir) ReadDir(count int) ([]fs.DirEntry, error) {
	if count > 0 && len(d.unread) == 0 {
		return nil, io.EOF
	}
	if count <= 0 || count > len(d.unread) {
		count = len(d.unread)
	}
	entries := d.unread[:count:count]
	d.unread = d.unread[count:]
	return entries, nil
}
