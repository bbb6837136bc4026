package modfs_test

import (
	"io/fs"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"hotdeck/engine/modfs"
)

// slowSave has a.lua, which is empty from one moment to another.
type slowSave struct{ emptied, written time.Time }

func (s slowSave) Open(name string) (fs.File, error) {
	file := &fstest.MapFile{ModTime: s.emptied}
	if !time.Now().Before(s.written) {
		file = &fstest.MapFile{Data: []byte("new"), ModTime: s.written}
	}
	return fstest.MapFS{"a.lua": file}.Open(name)
}

func TestAJournalWaitsBrieflyForAFileThatIsBeingSaved(t *testing.T) {
	for takes, want := range map[time.Duration]string{40 * time.Millisecond: "new", time.Second: ""} {
		synctest.Test(t, func(t *testing.T) {
			journal := modfs.NewJournal(fstest.MapFS{"a.lua": {Data: []byte("old")}})
			if _, err := fs.ReadFile(journal, "a.lua"); err != nil {
				t.Fatal(err)
			}
			next, changed := journal.Next(slowSave{time.Now(), time.Now().Add(takes)})
			if got, err := fs.ReadFile(next.AsSeen(), "a.lua"); err != nil || string(got) != want || len(changed) != 1 {
				t.Errorf("a save that takes %v changed %q to %q, %v; want %q", takes, changed, got, err, want)
			}
		})
	}
}
