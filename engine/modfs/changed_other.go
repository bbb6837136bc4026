//go:build !linux && !darwin

package modfs

import (
	"io/fs"
	"time"
)

// changeTime is not to be had here.
func changeTime(fs.FileInfo) (time.Time, bool) { return time.Time{}, false }
