package watch

import (
	"errors"
	"hash/maphash"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	// A second write can keep a file's size and time, since some drives count time in steps of up to two seconds.
	// So a small file's contents are compared too, for this long after it changes.
	doubtTime      = 3 * time.Second
	maxHashedBytes = 1 << 20
)

var hashSeed = maphash.MakeSeed()

// snapshot is the state of some folders at one time, by absolute path.
type snapshot struct {
	files   map[string]stamp
	folders map[string]fs.FileInfo // and the files that are watched by themselves
}

// stamp tells one version of a file from another.
type stamp struct {
	size       int64
	modified   time.Time
	hash       uint64    // zero if the contents were never read
	doubtUntil time.Time // zero once size and time alone will show the next write
}

func (s stamp) sameMetadata(other stamp) bool {
	return s.size == other.size && s.modified.Equal(other.modified)
}

// differences returns the files that were added, changed or removed since old, in no order.
func (s snapshot) differences(old snapshot) []string {
	var paths []string
	for path, now := range s.files {
		if was, ok := old.files[path]; !ok || !now.sameMetadata(was) || now.hash != was.hash {
			paths = append(paths, path)
		}
	}
	for path := range old.files {
		if _, ok := s.files[path]; !ok {
			paths = append(paths, path)
		}
	}
	return paths
}

type scanner struct {
	options  Options
	previous snapshot
	found    snapshot
	now      time.Time
}

// scan takes a snapshot of dirs. previous is the zero snapshot the first time.
func scan(dirs []string, options Options, previous snapshot) snapshot {
	s := scanner{options: options, previous: previous, now: time.Now(), found: snapshot{
		files:   make(map[string]stamp, len(previous.files)),
		folders: make(map[string]fs.FileInfo, len(previous.folders)),
	}}
	for _, dir := range dirs {
		switch info, err := os.Stat(dir); {
		case err != nil: // it may come back
		case info.IsDir():
			s.folder(dir, info)
		case info.Mode().IsRegular():
			s.found.files[dir], s.found.folders[dir] = s.stamp(dir, info), info
		}
	}
	return s.found
}

func (s *scanner) folder(dir string, info fs.FileInfo) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			s.keepUnreadable(dir)
		}
		return
	}
	s.found.folders[dir] = info
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if s.options.Ignore(entry.Name()) || path == s.options.Except {
			continue
		}
		switch info, err := os.Stat(path); {
		case err != nil: // gone since the listing, or a link to nothing
		case info.IsDir() && entry.IsDir():
			s.folder(path, info)
		case info.Mode().IsRegular():
			s.found.files[path] = s.stamp(path, info)
		}
	}
}

// keepUnreadable carries over the files of a folder that cannot be listed just now, which is not their removal.
func (s *scanner) keepUnreadable(dir string) {
	for path, was := range s.previous.files {
		if strings.HasPrefix(path, dir+string(filepath.Separator)) {
			s.found.files[path] = was
		}
	}
}

func (s *scanner) stamp(path string, info fs.FileInfo) stamp {
	current := stamp{size: info.Size(), modified: info.ModTime()}
	if was, ok := s.previous.files[path]; ok && was.sameMetadata(current) {
		current = was
	} else if s.previous.files != nil || s.now.Sub(current.modified) < doubtTime {
		// Past the first scan the file's own time is not consulted, as a shared drive's clock may be off.
		current.doubtUntil = s.now.Add(doubtTime)
	}
	if !current.doubtUntil.IsZero() && current.size <= maxHashedBytes {
		if contents, err := os.ReadFile(path); err == nil {
			current.hash = maphash.Bytes(hashSeed, contents)
		}
	}
	if s.now.After(current.doubtUntil) {
		current.doubtUntil = time.Time{}
	}
	return current
}
