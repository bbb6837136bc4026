package love

import (
	"strings"
	"testing"

	"hotdeck/engine/input"
)

func TestOversizedWorkIsRefused(t *testing.T) {
	h, _ := boot(t)
	for code, want := range map[string]string{
		`love.data.newByteData(2^30)`:                              "not enough memory",
		`love.data.pack("string", "c2000000000", "")`:              "not enough memory",
		`love.data.decompress("string", "lz4", "\255\255\255\15")`: "its header is damaged",
		`love.math.newBezierCurve(0, 0, 1, 1):render(99)`:          "the depth is too great",
	} {
		if _, err := h.do(code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got: %v\nwant: %s", code, err, want)
		}
	}
}

func TestEmptyDataSurvivesCompression(t *testing.T) {
	h, _ := boot(t)
	for _, format := range compressions.names {
		got, err := h.do(`return love.data.decompress("string", love.data.compress("data", "` + format + `", ""))`)
		if err != nil || got.String() != "" {
			t.Errorf("%s: got %q, %v", format, got, err)
		}
	}
}

func TestModulesComeFromMounts(t *testing.T) {
	h, _ := boot(t)
	if _, err := h.do(`local fs = love.filesystem
		fs.createDirectory("extra") fs.write("extra/added.lua", "new") fs.write("extra/main.lua", "hidden")
		assert(fs.mount("extra", "", true))`); err != nil {
		t.Fatal(err)
	}
	if got, err := h.readSaved("added.lua"); string(got) != "new" {
		t.Errorf("added.lua: got %q, %v", got, err)
	}
	if got, err := h.readSaved("main.lua"); err == nil {
		t.Errorf("the game's main.lua is hidden by %q", got)
	}
}

// lateKey presses a key after some polls.
type lateKey struct {
	input.Null
	polls int
}

func (k *lateKey) Poll(events []input.Event) []input.Event {
	if k.polls--; k.polls == 0 {
		events = append(events, input.Event{Kind: input.KeyDown, Key: "a", Scancode: "a"})
	}
	return events
}

func TestWaitReturnsTheNextEvent(t *testing.T) {
	h, _ := boot(t)
	h.options.Input = &lateKey{polls: 3}
	if got, err := h.do(`love.event.clear() return love.event.wait()`); err != nil || got.String() != "keypressed" {
		t.Errorf("got %v, %v", got, err)
	}
}

// Debian's LÖVE 11.4 gives wrong MD5 sums, so this one is from RFC 1321.
func TestMD5(t *testing.T) {
	h, _ := boot(t)
	got, err := h.do(`return love.data.encode("string", "hex", love.data.hash("md5", "abc"))`)
	if err != nil || got.String() != "900150983cd24fb0d6963f7d28e17f72" {
		t.Errorf("got %v, %v", got, err)
	}
}
