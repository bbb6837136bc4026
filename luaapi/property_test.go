package luaapi_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/luaapi"
)

// A rich, easy run, so that random play reaches shops, bosses, prompts and many jokers.
var easyPoker = luaapi.MatchOptions{
	Set:  []string{"dollars=60", "ante_scaling=0.02", "final_ante=2"},
	Give: []string{"parrot", "crossroads", "magpie", "signet", "glazier"},
}

func loadRules(t *testing.T, mod *luaapi.Mod) *luaapi.Rules {
	t.Helper()
	rules, err := mod.LoadRules()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(rules.Close)
	return rules
}

// playAtRandom plays seeded matches, and has step carry out each action.
func playAtRandom(t *testing.T, rules *luaapi.Rules, options luaapi.MatchOptions, step func(*match.Match, int, match.Action)) {
	t.Helper()
	const matches = 6
	for seed := range matches {
		options.Seed = strconv.Itoa(seed)
		m, err := rules.NewMatch(options)
		stream := random.New(options.Seed, "test")
		for err == nil && m.Result() == nil && !t.Failed() {
			var action match.Action
			seat, _ := m.NextSeat()
			action, err = match.RandomBot(m, seat, &stream)
			if action.Name == "play_on" {
				action.Name = "retire" // to be quick
			}
			if err == nil && (action.Name != "sell" || stream.Below(20) == 0) { // or it would soon own nothing
				step(m, seat, action)
			}
		}
		if err != nil || t.Failed() {
			t.Fatalf("with seed %d: %v", seed, err)
		}
	}
}

func TestADecodedMatchLooksAndPlaysTheSame(t *testing.T) {
	for location, options := range map[string]luaapi.MatchOptions{"balatro-like": easyPoker, "testdata/eights": {Seats: 3}} {
		t.Run(location, func(t *testing.T) {
			t.Parallel()
			fresh, prompts := loadRules(t, openMod(t, location)), 0
			playAtRandom(t, loadRules(t, openMod(t, location)), options, func(m *match.Match, seat int, action match.Action) {
				encoded := encode(t, m)
				twin, warnings, err := fresh.Resume([]byte(encoded))
				if err != nil || len(warnings) > 0 || encode(t, twin) != encoded {
					t.Fatalf("%s did not come back: %v %v", encoded, err, warnings)
				}
				want, _ := m.View(seat)
				got, _ := twin.View(seat)
				if diff := cmp.Diff(want, got, cmp.Comparer(func(a, b *plain.Table) bool { return plain.Equal(a, b) })); diff != "" {
					t.Errorf("the views differ: %s", diff)
				}
				if want.Prompt != nil {
					prompts++
				}
				if err := errors.Join(m.Send(seat, action), twin.Send(seat, action)); err != nil || encode(t, m) != encode(t, twin) {
					t.Errorf("they parted at %v: %v", action, err)
				}
			})
			if prompts == 0 {
				t.Error("no match stopped at a prompt")
			}
		})
	}
}

// fuse is a Go value through which the test makes a script fail.
type fuse struct{ left int }

func (f *fuse) Blows() bool {
	f.left--
	return f.left == 0
}

func TestAnActionThatFailsAnywhereLeavesNoTrace(t *testing.T) {
	t.Parallel()
	trap := new(fuse)
	mod, err := openFiles(luaapi.Options{Expose: map[string]any{"fuse": trap}}, "jokers/trap.lua", `
		local fuse = require("host").fuse
		return joker { rarity = "legendary", cost = 1, state = { heard = {} }, scripts = { ["*"] = function(self, event, game)
		  self.state.heard[event.signal] = game:random("trap"):integer(100)
		  if fuse:Blows() then error("bang") end
		end } }`)
	if err != nil {
		t.Fatal(err)
	}
	options := easyPoker
	options.Give = append([]string{"trap"}, options.Give...)
	fresh, stream, blown := loadRules(t, mod), random.New("fuse", ""), 0
	playAtRandom(t, loadRules(t, mod), options, func(m *match.Match, seat int, action match.Action) {
		trap.left = 0
		before := encode(t, m)
		twin, _, err := fresh.Resume([]byte(before))
		if err != nil || twin.Send(seat, action) != nil {
			t.Fatalf("the twin failed: %v", err)
		}
		if view, _ := m.View(seat); view.Prompt == nil {
			trap.left = 1 + stream.Below(12)
		}
		err = m.Send(seat, action)
		if trap.left = 0; err != nil {
			blown++
			if encode(t, m) != before {
				t.Errorf("%v failed and left %s, want %s", action, encode(t, m), before)
			}
			err = m.Send(seat, action)
		}
		if err != nil || encode(t, m) != encode(t, twin) {
			t.Errorf("after %v it differs from a match that never failed: %v", action, err)
		}
	})
	if blown < 10 {
		t.Errorf("only %d actions failed", blown)
	}
}

func TestADamagedOrNewerMatchIsRefused(t *testing.T) {
	rules := loadRules(t, openMod(t, "testdata/eights"))
	for encoded, want := range map[string]string{
		``:             "this is not a stored match, or it is damaged: it is empty",
		`{"format":2}`: "this stored match is in format 2, which needs a newer runner",
		`{"format":1}`: "this game seats 2 to 4, not 0",
		`{"format":1,"world":{"seats":2,"turn":1,"objects":[{"id":5}]}}`: "object id 5 is repeated or out of range",
	} {
		if _, _, err := rules.Resume([]byte(encoded)); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", encoded, err, want)
		}
	}
}

func TestPokerPlaysOnWithoutAnyOneKindOfContent(t *testing.T) {
	t.Parallel()
	rules := loadRules(t, openMod(t, "balatro-like"))
	for kind, keys := range map[string]string{
		"seal": "gold red blue purple", "hand": "high_card pair", "enhancement": "glass", "tarot": "glazier",
		"boss": "black_frost quorum tight_squeeze", "joker": "parrot crossroads magpie signet",
	} {
		t.Run(kind, func(t *testing.T) {
			playAtRandom(t, rules, easyPoker, func(m *match.Match, seat int, action match.Action) {
				_, err := m.View(seat)
				err = errors.Join(err, m.Send(seat, action))
				if len(m.Log()) == 3 {
					for key := range strings.FieldsSeq(keys) {
						err = errors.Join(err, m.Disable(kind+" balatro-like:"+key))
					}
				}
				if err != nil {
					t.Error(err)
				}
			})
		})
	}
}
