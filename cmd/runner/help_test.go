package main

import (
	"io"
	"os"
	"runtime/debug"
	"strings"
	"testing"
)

func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	quiet := &console{stdout: io.Discard, stderr: io.Discard}
	for _, name := range commandNames(newParser(quiet)) {
		if name == "help" || name == "version" {
			continue
		}
		guide := guides[name]
		if _, err := os.Stat("../../docs/" + guide.page + ".md"); err != nil || len(guide.examples) == 0 {
			t.Errorf("%s needs examples and a page of the manual in guides: %v", name, err)
		}
		for _, e := range guide.examples {
			if _, err := newParser(quiet).Parse(strings.Fields(name + " " + e.call)); err != nil {
				t.Errorf("runner %s %s: %v", name, e.call, err)
			}
		}
	}
}

func TestEveryBundledModSaysWhatItIs(t *testing.T) {
	bundled, err := bundledMods()
	if err != nil {
		t.Fatal(err)
	}
	for _, mod := range bundled {
		if mod.Manifest.Name == "" || mod.Manifest.Description == "" {
			t.Errorf("the manifest of %s needs a name and a description", mod.Name)
		}
	}
}

func TestCommitIsShortAndOwnsUpToChanges(t *testing.T) {
	got := describeCommit([]debug.BuildSetting{
		{Key: "vcs.revision", Value: "0123456789abcdef0123"}, {Key: "vcs.time", Value: "2026-03-04T05:06:07Z"}, {Key: "vcs.modified", Value: "true"},
	})
	if want := "0123456789ab of 2026-03-04, with changes"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
