package modfs

import (
	"io/fs"
	"syscall"
	"time"
)

// changeTime returns when a file last changed, which unlike its ModTime no tool can set back.
func changeTime(info fs.FileInfo) (time.Time, bool) {
	stat, known := info.Sys().(*syscall.Stat_t)
	if !known {
		return time.Time{}, false
	}
	return time.Unix(stat.Ctimespec.Unix()), true
}
