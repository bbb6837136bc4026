package luaapi_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/luaapi"
)

// profiled is a game whose view opens its profile as P.
type profiled struct{ *saveFolder }

func newProfiled(t *testing.T) profiled {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS(auction)))
	return profiled{newSaveFolder(t, dir)}
}

func (p profiled) edit(arguments string) {
	write(p, filepath.Join(p.mod, "main.lua"), "Profile = require 'hotdeck.profile'\nP = Profile.open("+arguments+")")
}

func (p profiled) start(arguments string) *playing {
	p.edit(arguments)
	return startGame(p.TB, p.mod, luaapi.GameOptions{SaveDir: p.dir})
}

const (
	firstProfile  = `{ wins = 0, options = { speed = 1 }, seen = {} }`
	secondProfile = `{ stats = { wins = 0 } }, { version = 2, migrate = function(data, from) data.stats, data.wins = { wins = data.wins + from } end }`
	saveProfile   = "eval Profile.save()"
)

func TestAProfileLastsAndGainsNewDefaults(t *testing.T) {
	p := newProfiled(t)
	game := p.start(firstProfile)
	game.do("eval P.wins, P.options.speed, P.seen.spark = 3, 2, true", saveProfile)
	p.edit(strings.Replace(firstProfile, "speed = 1", "speed = 1, volume = 5", 1))
	game.prints("3 2 5", "reload", "eval P.wins, P.options.speed, P.options.volume")
	game.do("eval P.wins = 4", saveProfile)
	game.prints("false profile.bad is a function, but only numbers, strings, booleans and tables fit here",
		"eval P.bad = print", `eval select(1, pcall(Profile.save)), select(2, pcall(Profile.save)):match("profile.bad.*")`)
	game.stop()

	p.start(`{ options = { speed = 1, motion = true } }`).prints("4 2 true true", "eval P.wins, P.options.speed, P.options.motion, P.seen.spark")
}

func TestTheProfileFixtureIsWrittenReadAndMigratedOnce(t *testing.T) {
	p := newProfiled(t)
	game := p.start(firstProfile)
	game.do(`eval P.wins, P.seen["balatro-like:spark"], P.best = 3, true, { 1e300, math.huge, "$5" }`, saveProfile)
	if game.stop(); *writeFormats {
		write(t, filepath.Join("testdata", "formats", "profile-1.json"), p.read("profile.json"))
	}
	if got := p.read("profile.json"); got != string(fixture("profile-1.json")) {
		t.Errorf("the profile is now written as %s", got)
	}
	write(t, p.path("profile.json"), "\ufeff"+strings.ReplaceAll(string(fixture("profile-1.json")), "\n", "\r\n"))
	for range 2 {
		game = p.start(secondProfile)
		game.prints("4 nil inf $5", "eval P.stats.wins, P.wins, P.best[2], P.best[3]", saveProfile)
		game.stop()
	}
}

func TestAProfileThatCannotBeUsedIsReportedAndLeftAlone(t *testing.T) {
	for spoilt, want := range map[string]string{
		`{"profile": 1, "version": 2, "da`: "it is cut short",
		``:                                 "it is empty",
		`{"profile": 1, "version": 2}`:     "it needs a version and data",
		`{"profile": 2, "version": "new"}`: "needs a newer runner",
		`{"profile": 1, "version": 3, "data": {}}`:     "needs a newer game",
		`{"profile": 1, "version": 1, "data": [true]}`: "main.lua:2: attempt to perform arithmetic",
	} {
		p := newProfiled(t)
		write(t, p.path("profile.json"), spoilt)
		write(t, p.path("profile.previous.json"), `{"profile": 1, "version": 2, "data": {"stats": {"wins": 8}}}`)
		game := p.start(secondProfile)
		game.prints("8", "eval P.stats.wins", "eval P.stats.wins = 9", saveProfile)
		if said := game.heard(); !strings.Contains(said, want) {
			t.Errorf("%s was reported as %q, want %q", spoilt, said, want)
		}
		game.stop()
		if p.start(secondProfile).prints("9", "eval P.stats.wins"); p.read("profile.json") != spoilt {
			t.Errorf("later play changed %s", spoilt)
		}
	}
}

func TestAnEditWhoseMigrationFailsLeavesTheProfileInUse(t *testing.T) {
	p := newProfiled(t)
	write(t, p.path("profile.json"), string(fixture("profile-1.json")))
	game := p.start(firstProfile)
	game.do("wait 1")
	p.edit(`{}, { version = 2, migrate = function() error("bang") end }`)
	if game.prints("3", "reload", "eval P.wins"); !strings.Contains(game.heard(), "bang") {
		t.Error("the reload was not refused")
	}
	p.edit(secondProfile)
	game.prints("4", "reload", "eval P.stats.wins", saveProfile)
	game.stop()
	p.start(secondProfile).prints("4", "eval P.stats.wins")
}

func TestAnEditCanBeTheFirstToOpenTheProfile(t *testing.T) {
	p := newProfiled(t)
	write(t, p.path("profile.json"), string(fixture("profile-1.json")))
	write(t, filepath.Join(p.mod, "main.lua"), "")
	game := startGame(t, p.mod, luaapi.GameOptions{SaveDir: p.dir})
	game.do("wait 1")
	p.edit(firstProfile)
	game.prints("3", "reload", "eval P.wins", "eval P.wins = 5", saveProfile)
	game.stop()
	p.start(firstProfile).prints("5", "eval P.wins")
}
