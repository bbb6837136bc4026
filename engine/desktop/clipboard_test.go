package desktop

import (
	"errors"
	"strings"
	"testing"
	"time"

	"hotdeck/engine/input"
)

func TestOnlyAPasteOpensTheClipboard(t *testing.T) {
	for keys, want := range map[string]bool{
		"lctrl v": true, "rgui v": true, "rshift insert": true, "lctrl v -v -lctrl": true,
		"v": false, "lctrl c": false, "lshift v": false, "lctrl insert": false, "v lctrl": false, "lctrl -lctrl v": false,
		"lctrl v away": false, "lctrl v away back": false,
	} {
		var c clipboard
		now := time.Now()
		for word := range strings.FieldsSeq(keys) {
			key, released := strings.CutPrefix(word, "-")
			e := input.Event{Kind: input.KeyDown, Key: key, Scancode: key}
			if released {
				e.Kind = input.KeyUp
			} else if word == "away" || word == "back" {
				e = input.Event{Kind: input.Focus, On: word == "back"}
			}
			c.watch(e, now)
		}
		if got, later := c.pasting(now), c.pasting(now.Add(pasteTime)); got != want || later {
			t.Errorf("after %q it is open: %v, and later: %v", keys, got, later)
		}
	}
}

func TestAStuckClipboardIsAskedOnce(t *testing.T) {
	var c clipboard
	if _, ok := c.patiently(time.Hour, func() (string, error) { return "", errors.New("no program") }); ok {
		t.Error("a failure passed for an answer")
	}
	if text, ok := c.patiently(time.Hour, func() (string, error) { return "text", nil }); !ok || text != "text" {
		t.Errorf("got %q, %v", text, ok)
	}
	stuck := func() (string, error) { <-t.Context().Done(); return "late", nil }
	for _, patience := range []time.Duration{time.Millisecond, time.Hour} {
		if _, ok := c.patiently(patience, stuck); ok {
			t.Error("a stuck program answered")
		}
	}
}
