package main

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"testing"

	"hotdeck/engine/plain"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

// pictured lists the kinds whose definitions each have a picture, with its size in design pixels.
var pictured = []struct {
	kind, folder string
	w, h         int
	spare        []string // pictures that the window uses with no definition
}{
	{"joker", "jokers", posterW, posterH, nil},
	{"tarot", "tarots", posterW, posterH, nil},
	{"planet", "planets", posterW, posterH, nil},
	{"spectral", "spectrals", posterW, posterH, nil},
	{"voucher", "vouchers", posterW, posterH, nil},
	{"pack", "packs", cardW, cardH, nil},
	{"deck", "decks", cardW, cardH, nil},
	{"enhancement", "papers", cardW, cardH, []string{"plain", "back"}},
	{"boss", "blinds", 84, 84, []string{"small", "big", "boss"}},
	{"tag", "tags", 48, 48, nil},
	{"stake", "stakes", 48, 48, nil},
	{"seal", "seals", 28, 32, nil},
	{"fate", "fates", 28, 28, nil},
	{"lease", "leases", 28, 28, nil},
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// catalogue loads the roguelike, and returns a function that lists the keys of one kind's definitions.
func catalogue(t *testing.T) func(kind string) []string {
	mod, err := luaapi.Open("balatro-like", luaapi.Options{Bundled: mods.Bundled})
	must(t, err)
	rules, err := mod.LoadRules()
	must(t, err)
	t.Cleanup(rules.Close)
	run, err := rules.NewMatch(luaapi.MatchOptions{Seed: "1"})
	must(t, err)
	return func(kind string) (keys []string) {
		cards, err := run.Query(1, "catalogue", kind)
		must(t, err)
		for _, card := range cards.(*plain.Table).Items() {
			keys = append(keys, card.(*plain.Table).Text("key"))
		}
		return keys
	}
}

func TestEveryDefinitionHasAPictureOfItsOwn(t *testing.T) {
	keysOf, firstWith := catalogue(t), map[string]string{}
	for _, c := range pictured {
		folder, wanted := "balatro-like/assets/"+c.folder, map[string]bool{}
		for _, key := range append(keysOf(c.kind), c.spare...) {
			name := folder + "/" + key + ".png"
			wanted[name] = true
			file, err := fs.ReadFile(mods.Bundled, name)
			if err != nil {
				t.Errorf("%s %q has no picture: draw it here, then run go run ./tools/assets mods/balatro-like/assets", c.kind, key)
				continue
			}
			picture, err := png.DecodeConfig(bytes.NewReader(file))
			must(t, err)
			if got, want := image.Pt(picture.Width, picture.Height), image.Pt(2*c.w, 2*c.h); got != want {
				t.Errorf("%s measures %v, want %v", name, got, want)
			}
			if twin, ok := firstWith[string(file)]; ok {
				t.Errorf("%s is the same picture as %s", name, twin)
			}
			firstWith[string(file)] = name
		}
		names, err := fs.Glob(mods.Bundled, folder+"/*")
		must(t, err)
		for _, name := range names {
			if !wanted[name] {
				t.Errorf("%s is the picture of no %s", name, c.kind)
			}
		}
	}
}
