package love

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"testing/fstest"
	"time"

	"hotdeck/engine/modfs"
)

// maxThrowawayBytes bounds what one rehearsal may write.
const maxThrowawayBytes = 256 << 20

var (
	errThrowawayFull = errors.New("loading writes too much to be done again for a reload")
	errInTheWay      = errors.New("a file or folder is in the way")
)

// throwawayFolder is a save folder whose changes stay in memory.
type throwawayFolder struct {
	disk *modfs.SaveFolder

	mu      sync.Mutex
	entries overrides
	written int64
	onDisk  []fs.DirEntry // at the top; nil until it is listed
}

// diskLacks spares a look at the disk for each of the game's own files, all of which are sought here first.
func (t *throwawayFolder) diskLacks(name string) bool {
	if t.onDisk == nil {
		listed, _ := fs.ReadDir(t.disk, ".") // there may be no folder yet
		t.onDisk = append([]fs.DirEntry{}, listed...)
	}
	top, _, _ := strings.Cut(name, "/")
	return name != "." && !slices.ContainsFunc(t.onDisk, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), top) })
}

func (t *throwawayFolder) Dir() string { return t.disk.Dir() }

func (t *throwawayFolder) Stat(name string) (fs.FileInfo, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if entry := t.entries[name]; entry != nil || t.entries.cover(name) || t.diskLacks(name) {
		return only(name, entry).Stat(name)
	}
	info, err := t.disk.Stat(name)
	if err != nil && name == "." && t.written > 0 {
		return fstest.MapFS{}.Stat(name)
	}
	return info, err
}

func only(name string, entry *fstest.MapFile) fstest.MapFS {
	if entry == nil {
		return nil
	}
	return fstest.MapFS{name: entry}
}

func (t *throwawayFolder) Open(name string) (fs.File, error) {
	info, err := t.Stat(name)
	if err != nil {
		return nil, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	covered := t.entries.cover(name)
	switch {
	case info.IsDir():
		return t.listing(name, covered).Open(name)
	case covered:
		return only(name, t.entries[name]).Open(name)
	}
	return t.disk.Open(name)
}

// listing has a folder and what is directly in it, without the content of the disk's files.
func (t *throwawayFolder) listing(dir string, covered bool) fstest.MapFS {
	listing := fstest.MapFS{dir: {Mode: fs.ModeDir}}
	if !covered {
		entries, _ := fs.ReadDir(t.disk, dir) // the save folder itself may not exist
		for _, entry := range entries {
			listing[path.Join(dir, entry.Name())] = &fstest.MapFile{Mode: entry.Type() & fs.ModeDir}
		}
	}
	for name, entry := range t.entries {
		if path.Dir(name) == dir {
			listing[name] = entry
		}
	}
	maps.DeleteFunc(listing, func(_ string, entry *fstest.MapFile) bool { return entry == nil })
	return listing
}

// put sets an entry, in a folder that must exist. The cost is the bytes that are new.
func (t *throwawayFolder) put(name string, entry *fstest.MapFile, cost int64) error {
	if !fs.ValidPath(name) || name == "." {
		return fs.ErrInvalid
	}
	if dir := path.Dir(name); dir != "." && !t.isDir(dir) {
		return fs.ErrNotExist
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.written += cost + 1; t.written > maxThrowawayBytes {
		return errThrowawayFull
	}
	t.entries[name] = entry
	return nil
}

func (t *throwawayFolder) isDir(name string) bool {
	info, err := t.Stat(name)
	return err == nil && info.IsDir()
}

func (t *throwawayFolder) WriteFile(name string, data []byte) error {
	if t.isDir(name) {
		return errInTheWay
	}
	return t.put(name, &fstest.MapFile{Data: bytes.Clone(data), ModTime: time.Now()}, int64(entryCost+len(data)))
}

func (t *throwawayFolder) AppendFile(name string, data []byte) error {
	file, err := t.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_APPEND)
	if err == nil {
		_, err = file.Write(data)
	}
	return err
}

func (t *throwawayFolder) OpenFile(name string, flag int) (savedFile, error) {
	_, err := t.Stat(name)
	if err != nil && flag&os.O_CREATE != 0 || err == nil && (flag&os.O_TRUNC != 0 || t.isDir(name)) {
		err = t.WriteFile(name, nil)
	}
	return &throwawayFile{folder: t, name: name, appends: flag&os.O_APPEND != 0}, err
}

func (t *throwawayFolder) MkdirAll(name string) error {
	if name == "." || t.isDir(name) {
		return nil
	}
	if _, err := t.Stat(name); err == nil {
		return errInTheWay
	}
	if err := t.MkdirAll(path.Dir(name)); err != nil {
		return err
	}
	return t.put(name, &fstest.MapFile{Mode: fs.ModeDir, ModTime: time.Now()}, entryCost)
}

func (t *throwawayFolder) Remove(name string) error {
	if _, err := t.Stat(name); err != nil {
		return err
	}
	if entries, _ := fs.ReadDir(t, name); len(entries) > 0 { // a file has none
		return errInTheWay
	}
	return t.put(name, nil, entryCost)
}

func (t *throwawayFolder) Rename(from, to string) error {
	switch {
	case from == to || strings.HasPrefix(to, from+"/") || t.isDir(to):
		return errInTheWay
	case t.isDir(from):
		entries, _ := fs.ReadDir(t, from) // if it cannot be read, it cannot be removed below
		err := t.MkdirAll(to)
		for i := 0; i < len(entries) && err == nil; i++ {
			err = t.Rename(path.Join(from, entries[i].Name()), path.Join(to, entries[i].Name()))
		}
		if err != nil {
			return err
		}
	default:
		content, err := t.content(from)
		if err == nil {
			err = t.WriteFile(to, content)
		}
		if err != nil {
			return err
		}
	}
	return t.Remove(from)
}

// content must not be changed.
func (t *throwawayFolder) content(name string) ([]byte, error) {
	t.mu.Lock()
	entry := t.entries[name]
	t.mu.Unlock()
	if entry != nil && !entry.Mode.IsDir() {
		return entry.Data, nil
	}
	return modfs.ReadFile(t, name)
}

type throwawayFile struct {
	folder   *throwawayFolder
	name     string
	position int64
	appends  bool
}

func (f *throwawayFile) Read(buffer []byte) (int, error) {
	content, err := f.folder.content(f.name)
	if err != nil {
		return 0, err
	}
	n, err := bytes.NewReader(content[min(f.position, int64(len(content))):]).Read(buffer)
	f.position += int64(n)
	return n, err
}

func (f *throwawayFile) Seek(offset int64, whence int) (int64, error) {
	content, err := f.folder.content(f.name)
	if err != nil {
		return 0, err
	}
	from := [...]int64{io.SeekStart: 0, io.SeekCurrent: f.position, io.SeekEnd: int64(len(content))}[whence]
	if from+offset < 0 {
		return 0, fs.ErrInvalid
	}
	f.position = from + offset
	return f.position, nil
}

func (f *throwawayFile) Write(data []byte) (int, error) {
	content, err := f.folder.content(f.name)
	if err != nil {
		return 0, err
	}
	size := int64(len(content))
	if f.appends {
		f.position = size
	}
	if f.position > maxThrowawayBytes {
		return 0, errThrowawayFull
	}
	if f.position < size { // a reader may have the old content
		content = slices.Clone(content)
	}
	end := f.position + int64(len(data))
	content = append(content, make([]byte, max(end-size, 0))...)
	copy(content[f.position:], data)
	f.position = end
	return len(data), f.folder.put(f.name, &fstest.MapFile{Data: content, ModTime: time.Now()}, max(end-size, 0))
}

func (*throwawayFile) Close() error { return nil }
