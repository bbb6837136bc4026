//go:build !unix && !windows

package filelock

import (
	"errors"
	"os"
)

func open(string, bool) (*os.File, error) { return nil, errors.ErrUnsupported }
