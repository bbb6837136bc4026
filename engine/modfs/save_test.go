package modfs_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/fstest"

	"hotdeck/engine/modfs"
)

func TestSaveFolder(t *testing.T) {
	enter(t, nil)
	saves := modfs.NewSaveFolder("love/game")
	_, readErr := fs.ReadFile(saves, "a")
	removeErr := saves.Remove("a")
	_, statErr := os.Stat("love")
	for _, err := range []error{readErr, removeErr, statErr, saves.WriteFile("slots/1", nil), saves.AppendFile("slots/1", nil)} {
		if !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("got %v, want ErrNotExist", err)
		}
	}

	must(t, saves.MkdirAll("slots/old"))
	must(t, saves.WriteFile("slots/1", []byte("a long first text")))
	must(t, saves.WriteFile("slots/1", []byte("second")))
	must(t, saves.AppendFile("slots/1", []byte("!")))
	wantText(t, saves, "slots/1", "second!")
	wantError(t, saves.WriteFile("slots/old", nil), "is a folder")
	wantError(t, saves.Remove("slots"), "remove slots")
	must(t, saves.Remove("slots/old"))
	must(t, fstest.TestFS(saves, "slots/1"))
	if entries, err := fs.ReadDir(saves, "slots"); err != nil || len(entries) != 1 {
		t.Errorf("slots holds %v (%v), want one file", entries, err)
	}
}

func TestAReaderNeverSeesPartOfASave(t *testing.T) {
	saves := modfs.NewSaveFolder(t.TempDir())
	must(t, saves.WriteFile("slot", []byte("first")))
	done := make(chan error, 1)
	go func() {
		var err error
		for i := 0; i < 20 && err == nil; i++ {
			err = saves.WriteFile("slot", []byte("other"))
		}
		done <- err
	}()
	for len(done) == 0 {
		if text, err := fs.ReadFile(saves, "slot"); err == nil && len(text) != len("first") {
			t.Errorf("read %q", text)
			break
		}
	}
	must(t, <-done)
}

func TestNothingLeadsOutOfASaveFolder(t *testing.T) {
	enter(t, files{"saves/a": "", "outside": "kept"})
	link(t, "..", "saves/up")
	saves := modfs.NewSaveFolder("saves")
	for name, want := range (files{"../outside": "must stay inside", "up/outside": "leads out"}) {
		wantError(t, saves.WriteFile(name, nil), want)
		wantError(t, saves.AppendFile(name, []byte("!")), want)
		wantError(t, saves.MkdirAll(name+"2"), want)
		wantError(t, saves.Remove(name), want)
	}
	wantText(t, os.DirFS("."), "outside", "kept")
}

func TestDefaultSaveDir(t *testing.T) {
	for _, identity := range []string{"", ".", "..", "../x", "/x", `..\x`} {
		_, err := modfs.DefaultSaveDir(identity)
		wantError(t, err, "cannot name a save folder")
	}
	if runtime.GOOS != "linux" {
		return
	}
	t.Setenv("HOME", "/home/a")
	for dataHome, want := range (files{"/data": "/data/love", "": "/home/a/.local/share/love"}) {
		t.Setenv("XDG_DATA_HOME", dataHome)
		if got, err := modfs.DefaultSaveDir("my game"); got != filepath.Join(want, "my game") || err != nil {
			t.Errorf("got %q (%v), want it in %s", got, err, want)
		}
	}
}
