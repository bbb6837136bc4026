package match

import (
	"testing"

	"hotdeck/engine/plain"
)

func TestATraceIsIndentedByDepth(t *testing.T) {
	step := func(text string, steps ...plain.Value) *plain.Table {
		return plain.Record("text", text, "steps", plain.List(steps...))
	}
	got := FormatTrace(plain.List(step("play", step("Imp", step("pays 1")), step("Elf")), plain.Record("text", "end")))
	if want := "play\n  Imp\n    pays 1\n  Elf\nend"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
