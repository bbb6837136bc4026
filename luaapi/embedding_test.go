package luaapi_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi"
)

// errand is a mod, in a folder, whose one action counts itself and then runs some Lua.
func errand(folder, code string) fstest.MapFS {
	return fstest.MapFS{
		folder + "mod.lua":       {Data: []byte(`return { id = "errand", version = "1.0.0", api = 1, rules = "game.lua", content = { "bots" } }`)},
		folder + "bots/idle.lua": {Data: []byte(`return bot { rate = function() return 0 end }`)},
		folder + "game.lua": {Data: []byte(`local host = require "host"
			local function run(game, seat, choice) game.state.ran = true; ` + code + ` end
			return rules {
			  actions = { { name = "run", apply = run, check = function() return true end, sample = function() return 1 end } },
			  result = function(game) return game.state.ran and { winners = { 1 }, text = tostring(game.state.said) } end,
			}`)},
	}
}

func runErrand(t *testing.T, files fs.FS, exposed map[string]any, choice any) (*match.Match, error) {
	t.Helper()
	mod, err := luaapi.OpenFS("errand", files, luaapi.Options{Expose: exposed})
	if err != nil {
		t.Fatal(err)
	}
	rules := loadRules(t, mod)
	if _, err := rules.Bot("idle"); err != nil {
		t.Fatal(err)
	}
	m, err := rules.NewMatch(luaapi.MatchOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return m, m.Send(1, match.Action{Name: "run", Choice: choice})
}

// onlyOpen hides every other method of a file system.
type onlyOpen struct{ fs.FS }

func TestAModOpensFromAnyFileSystem(t *testing.T) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	if err := errors.Join(writer.AddFS(errand("errand-1.0/", "")), writer.Close()); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for name, files := range map[string]fs.FS{"deep": errand("assets/mods/errand/", ""), "zip": archive, "minimal": onlyOpen{errand("", "")}} {
		t.Run(name, func(t *testing.T) {
			if m, err := runErrand(t, files, nil, 1); err != nil || m.Result() == nil {
				t.Errorf("the match did not end: %v", err)
			}
		})
	}
	for want, files := range map[string]fs.FS{"several mods (a, b)": fstest.MapFS{"a/mod.lua": {}, "b/main.lua": {}}, "is nil": nil} {
		if _, err := luaapi.OpenFS("errand", files, luaapi.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want one with %q", err, want)
		}
	}
}

var errSoldOut = errors.New("sold out")

type shop struct{ Close func() error }

func (s *shop) Branches() []*shop { return []*shop{s} }

func (*shop) Each(visit func(int)) { visit(7) }

func (*shop) Price(fruit string) (int, error) {
	if fruit != "fig" {
		return 0, errSoldOut
	}
	return 3, nil
}

func TestAFailureInExposedGoIsAnErrorOfTheAction(t *testing.T) {
	exposed := map[string]any{
		"shop": &shop{Close: func() error { return errSoldOut }},
		"boom": func() { panic("boom") },
	}
	for code, want := range map[string]string{
		`host.shop:Price("melon")`:                      "game.lua:2: sold out",
		`host.shop:Branches()[1]:Price("melon")`:        "game.lua:2: sold out",
		`host.shop.Close()`:                             "game.lua:2: sold out",
		`host.boom()`:                                   "game.lua:2: the host's Go code panicked: boom",
		`host.shop.Price("fig")`:                        "game.lua:2: invalid number of function arguments",
		`host.shop:Each(function() error("inner") end)`: "game.lua:2: inner",
	} {
		m, err := runErrand(t, errand("", code), exposed, 1)
		if err == nil || !strings.HasPrefix(err.Error(), want) || m.Result() != nil {
			t.Errorf("%s gives %v and the result %v, want %s", code, err, m.Result(), want)
		}
		if wrapped := strings.HasSuffix(want, "sold out"); errors.Is(err, errSoldOut) != wrapped {
			t.Errorf("%s: errors.Is is %v", code, !wrapped)
		}
	}
	for code, want := range map[string]string{
		`game.state.said = host.shop:Price("fig") .. select("#", host.shop:Price("fig"))`: "31",
		`game.state.said = select(2, pcall(host.shop.Close)):match("sold out$")`:          "sold out",
		`host.shop:Each(function(n) game.state.said = n end)`:                             "7",
		`for i, branch in host.shop:Branches()() do game.state.said = i end`:              "1",
	} {
		if m, err := runErrand(t, errand("", code), exposed, 1); err != nil || m.Result().Text != want {
			t.Errorf("%s gives %v and %v, want %s", code, err, m.Result(), want)
		}
	}
}

func TestAChoiceMayBeOrdinaryGoData(t *testing.T) {
	files := errand("", `game.state.said = choice.at[2] + 1`)
	for _, choice := range []any{map[string][]int{"at": {1, 4}}, plain.Record("at", plain.List(1, uint8(4)))} {
		if m, err := runErrand(t, files, nil, choice); err != nil || m.Result().Text != "5" {
			t.Errorf("%v gives %v and %v", choice, err, m.Result())
		}
	}
	_, err := runErrand(t, files, nil, []any{struct{}{}})
	if refusal, ok := errors.AsType[match.Refusal](err); !ok || !strings.Contains(string(refusal), "struct {} cannot be sent") {
		t.Errorf("a struct gives %v", err)
	}
}
