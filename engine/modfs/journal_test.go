package modfs_test

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"hotdeck/engine/modfs"
)

func TestJournalTellsWhatHasChangedOfWhatWasSeen(t *testing.T) {
	big := strings.Repeat("x", 2<<20)
	files := func(edits map[string]string) fstest.MapFS {
		texts := map[string]string{"main.lua": "a", "unread.lua": "a", "asked.txt": "a", "levels/1.txt": "a", "music.ogg": big}
		maps.Copy(texts, edits)
		all := fstest.MapFS{}
		for name, text := range texts {
			if text != "gone" {
				all[name] = &fstest.MapFile{Data: []byte(text)}
			}
		}
		return all
	}
	for want, edits := range map[string]map[string]string{
		"":                          {"unread.lua": "b", "asked.txt": "b", "levels/1.txt": "b", "levels/.2.txt.swp": "b"},
		"main.lua":                  {"main.lua": "b"},
		"music.ogg":                 {"music.ogg": big + "x"},
		"asked.txt main.lua":        {"main.lua": "gone", "asked.txt": "gone"},
		"levels/1.txt levels/2.txt": {"levels/1.txt": "gone", "levels/2.txt": "a"},
		"missing.lua":               {"missing.lua": ""},
	} {
		current := files(nil)
		journal := modfs.NewJournal(current)
		for _, name := range []string{"main.lua", "music.ogg", "missing.lua"} {
			_, _ = modfs.ReadFile(journal, name)
		}
		_, _ = fs.Stat(journal, "asked.txt")
		_, _ = fs.ReadDir(journal, "levels")
		clear(current)
		maps.Copy(current, files(edits))
		if text, _ := fs.ReadFile(journal, "main.lua"); edits["main.lua"] == "b" && string(text) != "b" {
			t.Errorf("the journal gave the stale %q", text)
		}
		if text, err := fs.ReadFile(journal.AsSeen(), "main.lua"); string(text) != "a" {
			t.Errorf("main.lua was seen as %q, %v", text, err)
		}
		if _, err := fs.ReadFile(journal.AsSeen(), "missing.lua"); err == nil {
			t.Error("missing.lua was seen")
		}

		next, changed := journal.Next(current)
		if !slices.Equal(changed, strings.Fields(want)) {
			t.Errorf("changed: %q, want %q", changed, want)
		}
		journal.Become(next)
		if _, again := journal.Next(current); len(again) > 0 {
			t.Errorf("changed again: %q", again)
		}
	}
}
