// Package filelock holds a file against other processes, without waiting for it.
package filelock

import (
	"errors"
	"os"
)

// ErrHeld is the error for a file that another process has locked.
var ErrHeld = errors.New("another runner is using it")

// Open opens a file to read and write, and holds it until it is closed or the process ends in any way.
func Open(path string) (*os.File, error) { return open(path, false) }

// Create is Open that makes the file, private to the user, if there is none.
func Create(path string) (*os.File, error) { return open(path, true) }
