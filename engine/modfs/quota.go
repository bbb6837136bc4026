package modfs

import (
	"fmt"
	"io/fs"
	"sync"
)

const (
	maxSaveBytes = 1 << 30
	entryBytes   = 4096 // what a file or folder takes on disk even when it is empty
)

var errSaveFull = reason{fmt.Sprintf("the save folder is full: it may hold %d MiB", maxSaveBytes>>20), fs.ErrPermission}

// quota keeps a game from filling the disk. It adds up what is written, and looks at the folder only
// at first and when the sum passes the limit, for much of that may have been replaced or removed since.
type quota struct {
	mu       sync.Mutex
	used     int64
	measured bool
}

func (q *quota) charge(files folder, bytes int64) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.measured || q.used+bytes > maxSaveBytes {
		if q.used, q.measured = sizeOf(files), true; q.used+bytes > maxSaveBytes {
			return errSaveFull
		}
	}
	q.used += bytes
	return nil
}

func sizeOf(files fs.FS) (bytes int64) {
	_ = fs.WalkDir(files, ".", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil { // what cannot be read is not counted
			if info, err := entry.Info(); err == nil {
				bytes += max(info.Size(), entryBytes)
			}
		}
		return nil
	})
	return bytes
}
