package report

import (
	"errors"
	"fmt"
	"testing"
)

func TestHint(t *testing.T) {
	known := []string{"card_scored", "config", "cost", "mult", "x"}
	for word, want := range map[string]string{
		"card_score": ` (did you mean "card_scored"?)`,
		"mutl":       ` (did you mean "mult"?)`,
		"CONFIG":     ` (did you mean "config"?)`,
		"y":          " (known: card_scored, config, cost, mult, x)",
		"banana":     " (known: card_scored, config, cost, mult, x)",
	} {
		if got := Hint(word, known); got != want {
			t.Errorf("Hint(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestPrintable(t *testing.T) {
	got := Printable("小丑\x1b[2J\r\xff\u009b\u202e\tok\n")
	if want := `小丑\x1b[2J\x0d\xff\u009b\u202e` + "\tok\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestProblemsOfLooksThroughWrapping(t *testing.T) {
	wrapped := fmt.Errorf("loading: %w", Problem{File: "a.lua", Line: 3, Message: "bad"})
	if got := ProblemsOf(wrapped).Error(); got != "a.lua:3: bad" {
		t.Errorf("got %q", got)
	}
	if got := ProblemsOf(errors.New("bare")).Error(); got != "bare" {
		t.Errorf("got %q", got)
	}
}
