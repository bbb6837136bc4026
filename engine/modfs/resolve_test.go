package modfs_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"hotdeck/engine/modfs"
)

func TestValidate(t *testing.T) {
	type manifest = modfs.Manifest
	valid := manifest{ID: "balatro-like", Version: "1.0.0-dev", API: 1, Rules: "rules/game.lua",
		Content: []string{"jokers", "jokers2", "小丑"}, Depends: map[string]string{"base": "^1.0"}}
	must(t, valid.Validate())
	for _, c := range []struct {
		key, want string
		spoil     func(*manifest)
	}{
		{"api", "needs a newer runner", func(m *manifest) { m.API, m.ID = 2, "New Style" }},
		{"api", "write api = 1", func(m *manifest) { m.API = 0 }},
		{"id", "missing", func(m *manifest) { m.ID = "" }},
		{"id", "lower-case", func(m *manifest) { m.ID = "my:mod" }},
		{"version", "missing", func(m *manifest) { m.Version = "" }},
		{"version", `such as "2.1.0"`, func(m *manifest) { m.Version = "v2.1" }},
		{"rules", "inside the mod", func(m *manifest) { m.Rules = "../game.lua" }},
		{"rules", `written "rules/game.lua"`, func(m *manifest) { m.Rules = `.\rules\game.lua` }},
		{"content", "inside the mod", func(m *manifest) { m.Content = []string{"/jokers"} }},
		{"content", "load twice", func(m *manifest) { m.Content = []string{"jokers/rare", "jokers"} }},
		{"depends", "lower-case", func(m *manifest) { m.Depends = files{"../base": "*"} }},
		{"depends", "own id", func(m *manifest) { m.Depends = files{m.ID: "*"} }},
		{"optional", "so does depends", func(m *manifest) { m.Optional = files{"base": "*"} }},
		{"conflicts", `the range "all"`, func(m *manifest) { m.Conflicts = files{"other": "all"} }},
		{"depends", `the range "latest"`, func(m *manifest) { m.Depends = files{"base": "latest"} }},
	} {
		spoilt := valid
		c.spoil(&spoilt)
		err := spoilt.Validate()
		wantError(t, err, c.want)
		if fault, ok := errors.AsType[*modfs.ManifestError](err); !ok || fault.Key != c.key {
			t.Errorf("got %#v, want a fault in %s", err, c.key)
		}
	}
}

// readWords reads a manifest written as "id version dependency@range ?optional@range !conflict@range...".
func readWords(source *modfs.Source) (modfs.Manifest, error) {
	text, err := fs.ReadFile(source.FS, "mod.lua")
	if err != nil {
		return modfs.Manifest{}, err
	}
	words := strings.Fields(string(text))
	manifest := modfs.Manifest{ID: words[0], Version: words[1], API: 1, Depends: files{}, Optional: files{}, Conflicts: files{}}
	for _, word := range words[2:] {
		id, versions, _ := strings.Cut(word, "@")
		switch id[0] {
		case '?':
			manifest.Optional[id[1:]] = versions
		case '!':
			manifest.Conflicts[id[1:]] = versions
		default:
			manifest.Depends[id] = versions
		}
	}
	return manifest, manifest.Validate()
}

// resolveAll resolves a root and its add-ons.
func resolveAll(bundled fs.FS, sources ...*modfs.Source) ([]modfs.Mod, error) {
	var given []modfs.Mod
	for _, source := range sources {
		manifest, err := readWords(source)
		if err != nil {
			return nil, err
		}
		given = append(given, modfs.Mod{Source: source, Manifest: manifest})
	}
	return modfs.Library{Bundled: bundled, Read: readWords}.Resolve(given[0], given[1:])
}

func TestResolve(t *testing.T) {
	enter(t, files{
		"game/mod.lua": "game 1.1.0-dev lib@* cards@^1", "lib/mod.lua": "lib 2.0.0 cards@*", "cards/notes.txt": "",
		"b/mod.lua": "b 1.0.0 game@^1.0", "a/mod.lua": "a 1.0.0 game@*", "far/lib/mod.lua": "lib 3.0.0",
		"egg/mod.lua": "egg 1.0.0 hen@*", "hen/mod.lua": "hen 1.0.0 egg@*", "typo/mod.lua": "typo 1.0.0 gmae@*",
		"picky/mod.lua": "picky 1.0.0 lib@^1", "misled/mod.lua": "misled 1.0.0 alias@*", "alias/mod.lua": "other 1.0.0",
		"ally/mod.lua": "ally 1.0.0 ?b@^1 ?lib@^2 !a@<1", "rival/mod.lua": "rival 1.0.0 !a@*", "c/mod.lua": "c 1.0.0", "user/mod.lua": "user 1.0.0 b@*",
		"broken/mod.lua": "broken one", "hopeful/mod.lua": "hopeful 1.0.0 broken@*",
	})
	writeZip(t, "packed.zip", files{"mod.lua": "packed 1.0.0 lib@*"})
	bundled := inMemory(files{"cards/mod.lua": "cards 1.0.0", "lib/mod.lua": "lib 1.0.0"})
	resolve := func(locations string) (string, error) {
		var sources []*modfs.Source
		for location := range strings.FieldsSeq(locations) {
			sources = append(sources, open(t, location, bundled))
		}
		mods, err := resolveAll(bundled, sources...)
		var order []string
		for _, mod := range mods {
			order = append(order, mod.Manifest.ID+mod.Manifest.Version[:1])
		}
		return strings.Join(order, " "), err
	}
	for given, want := range (files{
		"game b a":       "cards1 lib2 game1 a1 b1",
		"b a":            "cards1 lib2 game1 b1 a1",
		"game far/lib":   "cards1 lib3 game1",
		"game user c":    "cards1 lib2 game1 b1 c1 user1",
		"game user c b":  "cards1 lib2 game1 b1 c1 user1",
		"ally":           "ally1",
		"game ally a":    "cards1 lib2 game1 a1 ally1",
		"game ally user": "cards1 lib2 game1 b1 ally1 user1",
		"packed.zip":     "cards1 lib2 packed1",
	}) {
		if got, err := resolve(given); got != want || err != nil {
			t.Errorf("%s: got %q (%v), want %q", given, got, err, want)
		}
	}
	for given, want := range (files{
		"egg":          "circle (egg -> hen -> egg)",
		"typo":         `depends on "gmae", which is missing; did you mean "game"?`,
		"picky":        `is version "2.0.0"`,
		"misled":       `has the id "other"`,
		"hopeful":      `version "one"`,
		"ally far/lib": `needs "lib" in version "^2"`,
		"game a rival": `"rival" conflicts with "a"`,
		"game a a":     `"a" is given twice`,
		"lib far/lib":  `both have the id "lib"`,
	}) {
		_, err := resolve(given)
		wantError(t, err, want)
	}
}
