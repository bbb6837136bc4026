package luaapi_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

// release gives the auction in dir a version, and migrations that each leave their mark on the secret.
func release(t *testing.T, dir, version, migrations string) {
	t.Helper()
	write(t, filepath.Join(dir, "mod.lua"), `return { id = "auction", version = "`+version+`", api = 1, rules = "game.lua", content = { "old" } }`)
	write(t, filepath.Join(dir, "old", "migrations.lua"), migrations)
}

func marking(versions ...string) (source string) {
	for _, v := range versions {
		source += fmt.Sprintf("migration { version = %q, apply = function(game) game.state.secret = game.state.secret .. ' %s' end }\n", v, v)
	}
	return source
}

func releasedAuction(t *testing.T) *saveFolder {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS(auction)))
	release(t, dir, "1.1.0", marking("1.1.0"))
	return newSaveFolder(t, dir)
}

func wantMarks(t *testing.T, session *luaapi.Session, want string) {
	t.Helper()
	if _, got, _ := strings.Cut(plain.Format(must(session.Match().Query(1, "secret", nil))), " "); got != want {
		t.Errorf("the migrations that ran are %q, want %q", got, want)
	}
}

func TestMigrationsRunOnceAndInOrder(t *testing.T) {
	f := releasedAuction(t)
	f.act(afresh, "earn", "bid")
	release(t, f.mod, "1.10.0", marking("1.10.0", "1.1.0", "1.2.0"))
	for _, action := range []string{"cancel", "earn"} {
		must(0, f.play(continuing, func(session *luaapi.Session) {
			wantMarks(t, session, "1.2.0 1.10.0")
			send(t, session, action, nil)
		}))
	}
}

func TestAReloadMigratesTheMatchAndWhatUndoGoesBackTo(t *testing.T) {
	f := releasedAuction(t)
	must(0, f.play(afresh, func(session *luaapi.Session) {
		send(t, session, "earn", nil)
		send(t, session, "earn", nil)
		release(t, f.mod, "1.2.0", marking("1.2.0"))
		session.Reload()
		wantMarks(t, session, "1.2.0")
		send(t, session, "undo", nil)
		release(t, f.mod, "1.2.0", marking("1.2.0")+"-- edited")
		session.Reload()
		wantMarks(t, session, "1.2.0")
	}))
	must(0, f.play(continuing, func(session *luaapi.Session) { wantMarks(t, session, "1.2.0") }))
}

func TestAReloadWillNotGoBackAVersion(t *testing.T) {
	f := releasedAuction(t)
	must(0, f.play(afresh, func(session *luaapi.Session) {
		for _, version := range []string{"1.2.0", "1.1.0", "1.2.0"} {
			release(t, f.mod, version, marking(version))
			session.Reload()
			wantMarks(t, session, "1.2.0")
		}
	}))
	f.heard("the match was played with auction 1.2.0, and needs that or a newer one, not 1.1.0", 1)
}

func TestAnUpdateGivesWhatWasDisabledAnotherChance(t *testing.T) {
	f := releasedAuction(t)
	const charm = `kind { id = "charm" } charm { id = "owl", text = function() %s return "hoot" end }`
	release(t, f.mod, "1.1.0", fmt.Sprintf(charm, ""))
	replace(t, filepath.Join(f.mod, "game.lua"), "game.state.secret =", `game:zone("hand", 1):spawn("owl") game.state.secret =`)
	must(0, f.play(afresh, func(session *luaapi.Session) {
		must(0, session.Match().Disable("charm auction:owl"))
		send(t, session, "earn", nil)
	}))
	for _, c := range []struct {
		version, fault string
		disabled       int
	}{{"1.1.0", "", 1}, {"1.2.0", `error("bang")`, 1}, {"1.2.0", "", 0}} {
		release(t, f.mod, c.version, fmt.Sprintf(charm, c.fault))
		must(0, f.play(continuing, func(session *luaapi.Session) {
			if got := session.Match().Disabled(); len(got) != c.disabled {
				t.Errorf("with %+v, %v is disabled", c, got)
			}
		}))
	}
}

func TestAFailedMigrationLeavesTheSaveForAMendedOne(t *testing.T) {
	f := releasedAuction(t)
	f.act(afresh, "earn", "earn")
	release(t, f.mod, "1.3.0", marking("1.2.0")+`migration { version = "1.3.0", apply = function() error("bang") end }`)
	saved := f.read("match.json")
	f.cannotContinue("old/migrations.lua:2: bang")
	if f.act(afresh, "roll", "roll"); f.read("match.json") != saved {
		t.Error("later play changed the file")
	}
	release(t, f.mod, "1.3.0", marking("1.2.0", "1.3.0"))
	must(0, f.play(continuing, func(session *luaapi.Session) { wantMarks(t, session, "1.2.0 1.3.0") }))
}

func TestAWrongMigrationIsReportedAtLoad(t *testing.T) {
	f := releasedAuction(t)
	for source, want := range map[string]string{
		marking("1.2"):                    "must be three numbers",
		marking("1.2.0"):                  "is later than the mod's, 1.1.0: raise that in mod.lua",
		`migration { version = "1.0.0" }`: "apply",
	} {
		release(t, f.mod, "1.1.0", source)
		if _, err := openMod(t, f.mod).LoadRules(); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "migrations.lua:1") {
			t.Errorf("%s gave %v, want %q", source, err, want)
		}
	}
}

// odometer is a joker that counts the hands played, under a key and in steps that depend on the add-on's version.
const odometer = `joker {
  id = "odometer", name = "Odometer", family = "flat", rarity = "common", cost = 1, text = "{%[1]s}", state = { %[1]s = 0 },
  scripts = { hand_scored = function(self) self.state.%[1]s = self.state.%[1]s + %[2]d end },
}
`

const toMetres = `migration { version = "2.0.0", apply = function(game, objects)
  for _, joker in ipairs(objects) do joker.state = { metres = joker.state.km * 1000 } end
end }`

func TestARemovedAddOnsJokerWaitsForItsReturn(t *testing.T) {
	t.Parallel()
	f, addOn := newSaveFolder(t, "balatro-like"), t.TempDir()
	install := func(version, content string) {
		write(t, filepath.Join(addOn, "mod.lua"), `return { id = "garage", version = "`+version+`", api = 1, content = { "jokers" },
			depends = { ["balatro-like"] = "*" } }`)
		write(t, filepath.Join(addOn, "jokers", "odometer.lua"), content)
		f.with = []string{addOn}
	}
	playHand := func(options luaapi.SessionOptions, want string) {
		t.Helper()
		must(0, f.play(options, func(session *luaapi.Session) {
			if !options.Continue {
				send(t, session, "select_blind", nil)
			}
			send(t, session, "play", plain.List(zone(t, session, "hand")[0].Get("id")))
			joker := zone(t, session, "jokers")[0]
			if got := joker.Text("text"); (joker.Get("inert") == true) != (want == "inert") || want != "inert" && got != want {
				t.Errorf("the joker is %v, want %s", joker, want)
			}
		}))
	}
	install("1.0.0", fmt.Sprintf(odometer, "km", 1))
	playHand(luaapi.SessionOptions{Match: luaapi.MatchOptions{Seed: "1", Give: []string{"odometer"}, Set: []string{"hands=20", "ante_scaling=10"}}}, "1")
	playHand(continuing, "2")
	f.with = nil
	playHand(continuing, "inert")
	playHand(continuing, "inert")
	f.heard("it was played with garage 1.0.0, which is not loaded", 2)

	second := fmt.Sprintf(odometer, "metres", 1000) + toMetres
	install("2.0.0", second)
	playHand(continuing, "3000")
	f.with = nil
	playHand(continuing, "inert")
	install("2.0.0", second)
	playHand(continuing, "4000")
	install("1.0.0", fmt.Sprintf(odometer, "km", 1))
	must(0, os.Remove(f.path("experiment.previous.json")))
	f.cannotContinue("the match was played with garage 2.0.0, and needs that or a newer one")
}

func TestARunPlaysOnWhereverTheShippedAddOnIsTakenAway(t *testing.T) {
	t.Parallel()
	const actionsBetween, actionsWithout = 11, 12
	with := loadRules(t, must(luaapi.Open("balatro-like", luaapi.Options{Bundled: mods.Bundled, With: []string{"harbour"}})))
	without, stream, actions := loadRules(t, openMod(t, "balatro-like")), random.New("removal", ""), 0
	options := luaapi.MatchOptions{Set: easyPoker.Set, Give: []string{"gull", "mainsail", "lighthouse", "tide_clock", "lobster_pot"}}
	playAtRandom(t, with, options, func(m *match.Match, seat int, action match.Action) {
		must(0, m.Send(seat, action))
		if actions++; actions%actionsBetween != 0 {
			return
		}
		bare, _, err := without.Resume(must(m.Encode()))
		for i := 0; i < actionsWithout && err == nil && bare.Result() == nil; i++ {
			if _, err = bare.View(seat); err == nil {
				err = bare.Play(match.RandomBot, seat, &stream)
			}
		}
		if err == nil {
			_, _, err = with.Resume(must(bare.Encode()))
		}
		if err != nil {
			t.Errorf("after action %d: %v", actions, err)
		}
	})
}
