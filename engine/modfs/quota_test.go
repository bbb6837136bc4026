package modfs

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestSaveFolderFillsUpAndEmpties(t *testing.T) {
	save := NewSaveFolder(t.TempDir())
	file, err := save.OpenFile("big", os.O_RDWR|os.O_CREATE)
	if err != nil {
		t.Fatal(err)
	}
	writeAt := func(offset int64) error { // what is skipped takes no room on the test's disk
		_, seekErr := file.Seek(offset, io.SeekStart)
		_, err := file.Write([]byte("x"))
		return errors.Join(seekErr, err)
	}
	if err := writeAt(maxSaveBytes); !errors.Is(err, errSaveFull) {
		t.Errorf("a write past the limit gave %v", err)
	}
	if err := errors.Join(writeAt(maxSaveBytes-1<<20), file.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadFile(save, "big"); !errors.Is(err, errFileTooBig) {
		t.Errorf("reading it whole gave %v", err)
	}
	slot := make([]byte, 2<<20)
	if err := save.WriteFile("slot", slot); !errors.Is(err, errSaveFull) {
		t.Errorf("a full folder gave %v", err)
	}
	if err := NewSaveFolder(save.Dir()).WriteFile("slot", slot); !errors.Is(err, errSaveFull) {
		t.Errorf("in a later run, a full folder gave %v", err)
	}
	if err := errors.Join(save.Remove("big"), save.WriteFile("slot", slot), save.Rename("slot", "moved")); err != nil {
		t.Error(err)
	}
	if _, err := os.Stat(filepath.Join(save.Dir(), "moved")); err != nil {
		t.Error(err)
	}
}
