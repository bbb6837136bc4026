package saves

import (
	"errors"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hotdeck/engine/modfs"
	"hotdeck/engine/plain"
)

func TestMerge(t *testing.T) {
	for _, c := range []struct{ name, base, ours, theirs, want string }{
		{"sets join", `{"s":[]}`, `{"s":{"a":true}}`, `{"s":{"b":true}}`, `{"s":{"a":true,"b":true}}`},
		{"new sets join", `[]`, `{"s":{"a":true}}`, `{"s":{"b":true}}`, `{"s":{"a":true,"b":true}}`},
		{"each keeps its change", `{"a":1,"b":1}`, `{"a":2,"b":1}`, `{"a":1,"b":3}`, `{"a":2,"b":3}`},
		{"ours wins", `{"a":1}`, `{"a":2}`, `{"a":3}`, `{"a":2}`},
		{"we remove", `{"a":1,"b":1}`, `{"b":1}`, `{"a":1,"b":1}`, `{"b":1}`},
		{"they lack a default", `{"a":1}`, `{"a":1}`, `[]`, `{"a":1}`},
		{"a list is one value", `[1]`, `[2]`, `[1,3]`, `[2]`},
		{"their list", `[1]`, `[1]`, `[1,3]`, `[1,3]`},
		{"we empty a list", `[1]`, `[]`, `[1]`, `[]`},
		{"a numbered key meets a list", `[]`, `[1,2]`, `{"$n2":7,"$n9":7}`, `{"$n1":1,"$n2":2,"$n9":7}`},
	} {
		var sides [3]plain.Table
		for i, text := range []string{c.base, c.ours, c.theirs} {
			if err := sides[i].UnmarshalJSON([]byte(text)); err != nil {
				t.Fatal(err)
			}
		}
		if got := string(plain.AppendJSON(nil, mergeTables(&sides[0], &sides[1], &sides[2]))); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAFailedWriteIsRepeatedUntilItWorks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var w Writer
		var tries atomic.Int32
		w.Put(func() error {
			if tries.Add(1) < 3 {
				return errors.New("full")
			}
			return nil
		})
		if w.Wait(); w.Err() == nil {
			t.Error("the failure was not kept")
		}
		if time.Sleep(10 * retryDelay); w.Err() != nil || tries.Load() != 3 {
			t.Errorf("after %d tries: %v", tries.Load(), w.Err())
		}
	})
}

func TestALaterWriteReplacesOneThatFailedOrHasNotBegun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var w Writer
		done := ""
		put := func(name string, err error) {
			w.Put(func() error {
				time.Sleep(time.Millisecond)
				done += name
				return err
			})
			synctest.Wait()
		}
		put("a", errors.New("full"))
		w.Wait()
		put("b", nil)
		put("c", nil)
		put("d", nil)
		time.Sleep(10 * retryDelay)
		if w.Close(); done != "abd" {
			t.Errorf("it wrote %q", done)
		}
	})
}

func TestASlotWithNoUsableNameWritesOverNothing(t *testing.T) {
	slot := Slot{modfs.NewSaveFolder(t.TempDir()), "match"}
	for number := 1; number <= maxFiles; number++ {
		if err := slot.Folder.WriteFile(slot.fileName(number, ""), []byte("spoilt")); err != nil {
			t.Fatal(err)
		}
	}
	found := slot.Read(func([]byte) error { return errors.New("refused") })
	err := found.File.Write(Change{Check: func([]byte) error { return nil }, Content: func([]byte) ([]byte, error) { return []byte("new"), nil }})
	if found.Content != nil || found.Unusable == nil || err == nil {
		t.Errorf("it found %+v, and writing gave %v", found, err)
	}
}

func TestOldDraftsAreSweptAway(t *testing.T) {
	dir := t.TempDir()
	ages := map[string]time.Duration{".dead.hotdeck.tmp": 24 * time.Hour, ".another's.hotdeck.tmp": 0, ".the game's.tmp": 24 * time.Hour}
	for name, age := range ages {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.WriteFile(path, nil, 0o644), os.Chtimes(path, time.Time{}, time.Now().Add(-age))); err != nil {
			t.Fatal(err)
		}
	}
	file := Slot{modfs.NewSaveFolder(dir), "match"}.Read(nil).File
	if err := file.Write(Change{Content: func([]byte) ([]byte, error) { return []byte("new"), nil }}); err != nil {
		t.Fatal(err)
	}
	for name := range ages {
		if _, err := os.Stat(filepath.Join(dir, name)); (err != nil) != (name == ".dead.hotdeck.tmp") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
