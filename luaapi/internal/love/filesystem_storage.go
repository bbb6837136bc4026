package love

import (
	"fmt"
	"io"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"

	"hotdeck/engine/modfs"
)

// maxIdentities keeps a game from getting round the size of a save folder by having many.
const maxIdentities = 16

// disk is a Host's way to the storage, which a game shares with its threads.
type disk struct {
	files *storage
}

// storage is the files that love.filesystem and io both see. Any goroutine may use it.
type storage struct {
	current  atomic.Pointer[layout]
	openSave func(dir string) saveFolder

	mu    sync.Mutex            // held to change the layout
	saves map[string]saveFolder // by path, so that each keeps its count of what was written
}

// layout is where files are sought and written at one moment. It is replaced, never changed.
type layout struct {
	game     mount
	mounts   []mount
	identity string
	save     saveFolder
	saveErr  error // why save is nil
	saveLast bool  // whether the save folder is searched after the game
	files    fs.FS // all of them, stacked
}

func newStorage(location string, files fs.FS, openSave func(dir string) saveFolder) *storage {
	s := &storage{openSave: openSave, saves: map[string]saveFolder{}}
	s.current.Store(&layout{game: mount{location: location, files: files, own: true}, files: files})
	return s
}

func (d *disk) layout() *layout { return d.files.current.Load() }

// rearrange lets change edit a copy of the layout, which then takes its place.
func (s *storage) rearrange(change func(*layout)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	next := *s.current.Load()
	next.mounts = slices.Clone(next.mounts)
	change(&next)
	var stack []fs.FS
	for _, layer := range next.layers() {
		stack = append(stack, layer.files)
	}
	next.files = modfs.Layers(stack...)
	s.current.Store(&next)
}

// saveFolder is for use within rearrange. A dir of "" is the one that the identity names.
func (s *storage) saveFolder(dir, identity string) (_ saveFolder, err error) {
	if dir == "" {
		if dir, err = modfs.DefaultSaveDir(identity); err != nil {
			return nil, err
		}
	}
	if s.saves[dir] == nil {
		if len(s.saves) == maxIdentities {
			return nil, fmt.Errorf("a game may use %d identities, and %q is one more", maxIdentities, identity)
		}
		s.saves[dir] = s.openSave(dir)
	}
	return s.saves[dir], nil
}

// layers lists where files are sought, the first place last.
func (l *layout) layers() []mount {
	all, added := []mount{l.game}, l.mounts
	if l.save != nil {
		added = append([]mount{{location: l.save.Dir(), files: l.save, last: l.saveLast}}, added...)
	}
	for _, m := range added {
		if m.last {
			all = slices.Insert(all, 0, m)
		} else {
			all = append(all, m)
		}
	}
	return all
}

// holder finds the layer that a file comes from.
func (l *layout) holder(name string) (mount, bool) {
	for _, layer := range slices.Backward(l.layers()) {
		if _, err := fs.Stat(layer.files, name); err == nil {
			return layer, true
		}
	}
	return mount{}, false
}

// Open implements fs.FS.
func (s *storage) Open(name string) (fs.File, error) { return s.current.Load().files.Open(name) }

// Stat implements fs.StatFS.
func (s *storage) Stat(name string) (fs.FileInfo, error) {
	return fs.Stat(s.current.Load().files, name)
}

// OpenFile implements dialect.Files.
func (d *disk) OpenFile(name string, flag int) (io.ReadSeekCloser, error) {
	return d.layout().OpenFile(name, flag)
}

// Remove implements dialect.Files.
func (d *disk) Remove(name string) error { return d.layout().Remove(name) }

// Rename implements dialect.Files.
func (d *disk) Rename(from, to string) error { return d.layout().Rename(from, to) }
