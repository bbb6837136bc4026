package luaapi_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/luaapi"
)

var writeFormats = flag.Bool("write-formats", false, "write the fixtures of the stored formats; only a new version should need it")

// fixtureMatch has an answered action, a checkpoint, an undone action, another seat's answer and an open prompt.
func fixtureMatch(rules *luaapi.Rules) *match.Match {
	m := must(rules.NewMatch(luaapi.MatchOptions{Seed: "fixture", History: true}))
	play := func(seat int, name string, choice plain.Value) {
		must(0, m.Send(seat, match.Action{Name: name, Choice: choice}))
	}
	play(1, "bid", nil)
	play(1, "answer", 20.0)
	must(0, m.Edit("edited", func(match.Referee) error { return nil }))
	play(1, "earn", nil)
	play(1, "undo", nil)
	play(1, "rob", nil)
	play(2, "answer", plain.List(plain.Record("zone", "hand", "seat", 2.0, "position", 1.0)))
	play(1, "dig", nil)
	return m
}

func fixture(name string) []byte {
	return must(os.ReadFile(filepath.Join("testdata", "formats", name)))
}

func TestTheFixturesAreWrittenAndRead(t *testing.T) {
	rules := loadRules(t, openMod(t, auction))
	m := fixtureMatch(rules)
	for name, encode := range map[string]func(*match.Match) ([]byte, error){"match-1.json": (*match.Match).Encode, "replay-1.json": (*match.Match).Record} {
		written := must(encode(m))
		var stored bytes.Buffer
		if *writeFormats {
			must(0, json.Indent(&stored, written, "", " "))
			write(t, filepath.Join("testdata", "formats", name), stored.String()+"\n")
			stored.Reset()
		}
		if must(0, json.Compact(&stored, fixture(name))); !bytes.Equal(written, stored.Bytes()) {
			t.Errorf("%s is now written as %s", name, written)
		}
		asSavedOnWindows := "\ufeff" + strings.ReplaceAll(string(fixture(name)), "\n", "\r\n")
		loaded, warnings, err := rules.Load([]byte(asSavedOnWindows), luaapi.MatchOptions{History: true})
		if err != nil || len(warnings) > 0 || !bytes.Equal(must(encode(loaded)), written) {
			t.Errorf("%s did not come back: %v %v", name, err, warnings)
		}
	}
}

// playIntoAPack plays at random until it has jokers, and a pack open with a hand dealt for it.
func playIntoAPack(t *testing.T) (saved string) {
	for seed := 0; saved == ""; seed++ {
		f := newSaveFolder(t, "balatro-like")
		must(0, f.play(luaapi.SessionOptions{Bot: "random", Match: luaapi.MatchOptions{Seed: strconv.Itoa(seed), Set: easyPoker.Set}}, func(s *luaapi.Session) {
			for s.Match().Result() == nil && saved == "" {
				must(0, s.Send(must(s.Suggest(luaapi.PlayerSeat))))
				if view(t, s).Phase == "pack" && len(zone(t, s, "jokers")) > 1 && len(zone(t, s, "hand")) > 0 {
					s.Flush()
					saved = f.read("experiment.json")
				}
			}
		}))
	}
	return saved
}

func TestAnOldPokerRunContinuesInMidPack(t *testing.T) {
	t.Parallel()
	if *writeFormats {
		write(t, filepath.Join("testdata", "formats", "poker-1.json"), playIntoAPack(t)+"\n")
	}
	f := newSaveFolder(t, "balatro-like")
	write(t, f.path("match.json"), string(fixture("poker-1.json")))
	must(0, f.play(continuing, func(s *luaapi.Session) {
		if phase := view(t, s).Phase; phase != "pack" || len(zone(t, s, "pack")) == 0 {
			t.Fatalf("it continues in the phase %q, with no pack", phase)
		}
		for s.StopSaving(); s.Match().Result() == nil; {
			must(0, s.Send(must(s.Suggest(luaapi.PlayerSeat))))
		}
	}))
	f.heard("no longer defined", 0) // a definition that is renamed needs a migration
}

func TestAFileThatDoesNotFitSaysWhy(t *testing.T) {
	rules := loadRules(t, openMod(t, auction))
	for _, c := range []struct{ file, old, edited, want string }{
		{"match-1.json", `"id": "auction"`, `"id": "chess"`, `this is a match of another game, "chess"`},
		{"match-1.json", `"1.0.0"`, `"0.9.0"`, "it was played with auction 0.9.0, which is now 1.0.0"},
		{"match-1.json", `"1.0.0"`, `"1.0.1"`, "the match was played with auction 1.0.1, and needs that or a newer one, not 1.0.0"},
		{"match-1.json", `"1.0.0"`, `"one"`, `the file is damaged: "one" is not a version of auction`},
		{"match-1.json", `"seats": 2`, `"seats": "two"`, "the stored match is damaged"},
		{"match-1.json", `{`, "\xff\xfe{", "this file is UTF-16"},
		{"replay-1.json", `"replay": 1`, `"replay": 2`, "this replay is in format 2, which needs a newer runner"},
		{"replay-1.json", `"steps"`, `"stops"`, "the replay is damaged: it has no steps"},
		{"replay-1.json", `"hash"`, `"hush"`, "the replay is damaged: step 1 has neither"},
		{"replay-1.json", `"seat": 1`, `"seat": 0`, "the replay is damaged: step 2 is out of place"},
		{"replay-1.json", `"fixture"`, `"other"`, "the rules differ at the setup: it leaves another state"},
		{"replay-1.json", `"choice": 20`, `"choice": 30`, `the rules differ at action 1, "bid" by seat 1: it is refused: 30 is not a choice`},
		{"replay-1.json", `"bid"`, `"earn"`, `the rules differ at action 1, "earn" by seat 1: it asks fewer questions`},
		{"replay-1.json", `"answers"`, `"lost"`, `it asks another question, "How much?"`},
		{"replay-1.json", `"zone": "deck"`, `"zone": "attic"`, "the checkpoint after action 1 (edited) does not fit the rules"},
	} {
		_, warnings, err := rules.Load(bytes.Replace(fixture(c.file), []byte(c.old), []byte(c.edited), 1), luaapi.MatchOptions{})
		if err == nil && len(warnings) == 1 {
			err = warnings[0]
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s: got %v, want %s", c.file, c.edited, err, c.want)
		}
	}
}

func TestADamagedFileNeverPanics(t *testing.T) {
	rules, stream := loadRules(t, openMod(t, auction)), random.New("damage", "")
	values := []string{"null", "0", "-1", "99", "1e99", `""`, `"$r99"`, "[]", "{}", "[null]"}
	for _, name := range []string{"match-1.json", "replay-1.json"} {
		lines, refused := strings.Split(string(fixture(name)), "\n"), 0
		for i, line := range lines {
			key, value, _ := strings.Cut(line, ": ")
			if value == "" || value == "{" || value == "[" {
				continue
			}
			lines[i] = key + ": " + values[stream.Below(len(values))] + value[len(strings.TrimSuffix(value, ",")):]
			if m, _, err := rules.Load([]byte(strings.Join(lines, "\n")), luaapi.MatchOptions{History: true}); err != nil {
				refused++
			} else if _, err := m.View(1); err != nil {
				t.Errorf("%s with %s loaded, but has no view: %v", name, lines[i], err)
			}
			lines[i] = line
		}
		if refused == 0 {
			t.Errorf("no damage to %s was noticed", name)
		}
	}
}

func TestRandomPlayWithRewindsReplays(t *testing.T) {
	t.Parallel()
	rules, options, stream := loadRules(t, openMod(t, "balatro-like")), easyPoker, random.New("rewind", "")
	options.History = true
	playAtRandom(t, rules, options, func(m *match.Match, seat int, action match.Action) {
		before, asked := encode(t, m), must(m.View(seat)).Prompt != nil
		if must(0, m.Send(seat, action)); !asked && stream.Below(5) == 0 {
			if must(0, m.Rewind()); encode(t, m) != before {
				t.Errorf("rewinding %v left another state", action)
			}
		}
		if m.Result() != nil {
			if replayed, _, err := rules.Load(must(m.Record()), luaapi.MatchOptions{}); err != nil || encode(t, replayed) != encode(t, m) {
				t.Errorf("the replay ended elsewhere: %v", err)
			}
		}
	})
}

func TestStoringAWaitingActionPrintsNothing(t *testing.T) {
	for _, history := range []bool{false, true} {
		var printed strings.Builder
		rules := loadRules(t, must(luaapi.Open(auction, luaapi.Options{Stdout: &printed})))
		m := must(rules.NewMatch(luaapi.MatchOptions{History: history}))
		must(0, m.Send(1, match.Action{Name: "bid"}))
		revision := m.Revision()
		must(m.Encode())
		must(m.Hash())
		if printed.String() != "bidding\n" || history && m.Revision() != revision {
			t.Errorf("with history %v it printed %q, and went from revision %d to %d", history, &printed, revision, m.Revision())
		}
	}
}
