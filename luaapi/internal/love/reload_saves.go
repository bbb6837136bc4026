package love

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"hotdeck/engine/modfs"
)

const (
	// maxOriginalBytes bounds what is kept of one save folder. Of any file beyond it, a rehearsal sees what play has written.
	maxOriginalBytes = 64 << 20
	entryCost        = 256 // in bytes, of any file or folder
)

// overrides are the entries in which one view of a folder differs from the disk. A nil one is absent.
// Nothing beneath any of them comes from the disk. Their content never changes.
type overrides map[string]*fstest.MapFile

// cover reports whether the overrides decide what is at a name.
func (o overrides) cover(name string) bool {
	for ; fs.ValidPath(name) && name != "."; name = path.Dir(name) {
		if _, found := o[name]; found {
			return true
		}
	}
	return false
}

// launchSaves is each save folder that the running game has used, by its path.
type launchSaves struct {
	mu      sync.Mutex
	folders map[string]*keptFolder
}

// keep is for the running game.
func (l *launchSaves) keep(dir string) saveFolder {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.folders == nil {
		l.folders = map[string]*keptFolder{}
	}
	l.folders[dir] = &keptFolder{saveFolder: openSaveFolder(dir), originals: overrides{}}
	return l.folders[dir]
}

// copy is for a rehearsal.
func (l *launchSaves) copy(dir string) saveFolder {
	l.mu.Lock()
	defer l.mu.Unlock()
	copied := &throwawayFolder{disk: modfs.NewSaveFolder(dir), entries: overrides{}}
	if kept := l.folders[dir]; kept != nil {
		kept.mu.Lock()
		defer kept.mu.Unlock()
		maps.Copy(copied.entries, kept.originals)
	}
	return copied
}

// keptFolder is a save folder that remembers what each name held before the game first changed it.
type keptFolder struct {
	saveFolder
	mu        sync.Mutex
	originals overrides
	bytes     int64
}

// remember takes in a file, or the absence of one. A folder counts only if it is about to go.
func (k *keptFolder) remember(name string, goes bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.rememberLocked(name, goes)
}

func (k *keptFolder) rememberLocked(name string, goes bool) {
	if !fs.ValidPath(name) || name == "." || k.originals.cover(name) || k.bytes > maxOriginalBytes {
		return
	}
	switch info, err := k.Stat(name); {
	case err != nil:
		k.originals[name] = nil
	case info.IsDir() && goes:
		entries, _ := fs.ReadDir(k.saveFolder, name) // one that cannot be read was empty to the game too
		for _, entry := range entries {
			k.rememberLocked(path.Join(name, entry.Name()), true)
		}
		k.originals[name] = &fstest.MapFile{Mode: fs.ModeDir, ModTime: info.ModTime()}
	case info.IsDir(), k.bytes+info.Size() > maxOriginalBytes:
		return
	default:
		if content, err := modfs.ReadFile(k.saveFolder, name); err == nil {
			k.originals[name], k.bytes = &fstest.MapFile{Data: slices.Clip(content), ModTime: info.ModTime()}, k.bytes+info.Size()
		}
	}
	k.bytes += entryCost
}

func (k *keptFolder) WriteFile(name string, data []byte) error {
	k.remember(name, false)
	return k.saveFolder.WriteFile(name, data)
}

func (k *keptFolder) AppendFile(name string, data []byte) error {
	k.remember(name, false)
	return k.saveFolder.AppendFile(name, data)
}

func (k *keptFolder) OpenFile(name string, flag int) (savedFile, error) {
	k.remember(name, false)
	return k.saveFolder.OpenFile(name, flag)
}

func (k *keptFolder) MkdirAll(name string) error {
	above := ""
	for part := range strings.SplitSeq(name, "/") {
		above = path.Join(above, part)
		k.remember(above, false)
	}
	return k.saveFolder.MkdirAll(name)
}

func (k *keptFolder) Remove(name string) error {
	entries, _ := fs.ReadDir(k.saveFolder, name) // a file has none
	k.remember(name, len(entries) == 0)
	return k.saveFolder.Remove(name)
}

func (k *keptFolder) Rename(from, to string) error {
	k.remember(from, true)
	k.remember(to, true)
	return k.saveFolder.Rename(from, to)
}

// saveOpener says what a save folder is to this Host.
func (h *Host) saveOpener() func(dir string) saveFolder {
	switch r := h.reloading; {
	case r == nil:
		return openSaveFolder
	case r.live == nil:
		return r.saves.keep
	default:
		return r.saves.copy
	}
}
