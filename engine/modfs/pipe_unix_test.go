//go:build linux || darwin

package modfs_test

import (
	"io/fs"
	"syscall"
	"testing"

	"hotdeck/engine/modfs"
)

func TestAPipeIsRefusedRatherThanWaitedFor(t *testing.T) {
	enter(t, files{"mod/main.lua": ""})
	must(t, syscall.Mkfifo("mod/pipe.lua", 0o600))
	_, err := fs.ReadFile(open(t, "mod", nil).FS, "pipe.lua")
	wantError(t, err, "not a file")
	wantError(t, modfs.NewSaveFolder("mod").AppendFile("pipe.lua", nil), "not a file")
}
