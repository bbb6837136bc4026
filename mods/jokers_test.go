package mods_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A mod's own tests cannot read its source, which is what these are about.
func TestJokersAreWrittenPlainly(t *testing.T) {
	const plainLines = 10
	var (
		code         = regexp.MustCompile(`\bfunction\s*[\w.]*\(`)
		numberInText = regexp.MustCompile(`text = "[^"]*\d`)
	)
	files, err := filepath.Glob("balatro-like/jokers/*.lua")
	if err != nil || len(files) == 0 {
		t.Fatalf("found no jokers: %v", err)
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		source := string(content)
		if count := strings.Count(source, "joker {"); count != 1 {
			t.Errorf("%s has %d jokers, want one", file, count)
		}
		if lines := strings.Count(source, "\n"); lines > plainLines && !code.MatchString(source) {
			t.Errorf("%s is only data, and has %d lines: want at most %d", file, lines, plainLines)
		}
		if numberInText.MatchString(source) {
			t.Errorf("%s has a number in its text: put it in config, and write {its_key}", file)
		}
	}
}
