package modfs

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

const (
	maxRecentFile  = 64 << 10
	maxRecentTotal = 16 << 20
	// restTime is how long ago a file must have changed for its next change to show, on the coarsest file system.
	restTime = 2 * time.Second
)

// recent keeps small files from disk. A reload reads every file of a mod twice, and reading one safely takes
// twenty system calls, where seeing that it is unchanged takes one.
var recent recentFiles

type recentFiles struct {
	sync.Mutex
	byPath map[string]recentFile
	bytes  int
}

type recentFile struct {
	info    fs.FileInfo
	content []byte
}

// read is readWhole for files that are the folder dir.
func (r *recentFiles) read(dir folder, files fs.FS, name string) ([]byte, error) {
	path := filepath.Join(string(dir), filepath.FromSlash(name))
	info, err := os.Stat(path)
	if err != nil || !fs.ValidPath(name) || info.Size() > maxRecentFile {
		return readWhole(files, name)
	}
	changed, known := changeTime(info)
	if content, kept := r.get(path, info, changed); kept {
		return slices.Clone(content), nil
	}
	rested := known && time.Since(changed) > restTime
	content, err := readWhole(files, name)
	if err == nil && rested {
		r.put(path, recentFile{info, slices.Clone(content)})
	}
	return content, err
}

func (r *recentFiles) get(path string, now fs.FileInfo, changed time.Time) ([]byte, bool) {
	r.Lock()
	defer r.Unlock()
	file, kept := r.byPath[path]
	if !kept || !os.SameFile(file.info, now) || file.info.Size() != now.Size() {
		return nil, false
	}
	was, _ := changeTime(file.info)
	return file.content, was.Equal(changed)
}

func (r *recentFiles) put(path string, file recentFile) {
	r.Lock()
	defer r.Unlock()
	r.bytes += len(file.content) - len(r.byPath[path].content)
	if r.byPath == nil || r.bytes > maxRecentTotal {
		r.byPath, r.bytes = map[string]recentFile{}, len(file.content)
	}
	r.byPath[path] = file
}
