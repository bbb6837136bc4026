package luaapi_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi"
)

// table is a round of the poker game in play, from a folder that the test edits.
type table struct {
	*testing.T
	*luaapi.Session
	dir     string
	notices map[string]*luaapi.Notice
}

const tally = `return joker {
  name = "Tally", rarity = "common", cost = 4,
  text = "Gains +{gain} Mult (now +{mult})",
  config = { gain = 2 },
  state = { mult = 0 },
  scripts = {
    hand_played = function(self) self.state.mult = self.state.mult + self.config.gain end,
    hand_scored = { { name = "add_mult", amount = "$mult" } },
  },
}`

// sitDown starts a round that cannot be won, with a Tally that has grown once.
func sitDown(t *testing.T, watch bool) *table {
	t.Parallel()
	at := &table{T: t, dir: copyBundled(t, "balatro-like"), notices: map[string]*luaapi.Notice{}}
	write(t, at.path("jokers/tally.lua"), tally)
	at.Session = openSession(t, at.dir, luaapi.SessionOptions{
		Match:  luaapi.MatchOptions{Seed: "reload", Give: []string{"tally"}, Set: []string{"hands=20", "ante_scaling=1000"}},
		Watch:  watch,
		Notify: func(key string, notice *luaapi.Notice) { at.notices[key] = notice },
	})
	send(t, at.Session, "select_blind", nil)
	at.wantMult(1 + 2)
	return at
}

func (at *table) path(file string) string { return filepath.Join(at.dir, file) }

func (at *table) editTally(old, edited string) { replace(at, at.path("jokers/tally.lua"), old, edited) }

// reload also checks that the hand is as it was.
func (at *table) reload() {
	at.Helper()
	before := zone(at, at.Session, "hand")
	at.Reload()
	after := zone(at, at.Session, "hand")
	for i := range max(len(before), len(after)) {
		if len(before) != len(after) || !plain.Equal(before[i], after[i]) {
			at.Fatalf("the hand changed from %v to %v", before, after)
		}
	}
}

func (at *table) playFirstCard() error {
	return at.Send(match.Action{Name: "play", Choice: zone(at, at.Session, "hand")[0].Get("id")})
}

// lastMult returns the mult that the last hand ended on.
func (at *table) lastMult() (mult float64) {
	for _, event := range at.Match().Events(luaapi.PlayerSeat) {
		if n, ok := event.Get("mult").(float64); ok {
			mult = n
		}
	}
	return mult
}

func (at *table) wantMult(want float64) {
	at.Helper()
	if err := at.playFirstCard(); err != nil {
		at.Fatal(err)
	}
	if got := at.lastMult(); got != want {
		at.Fatalf("a high card scored with mult %v, want %v", got, want)
	}
}

func (at *table) wantText(want string) {
	at.Helper()
	if got := zone(at, at.Session, "jokers")[0].Text("text"); got != want {
		at.Fatalf("the joker's text is %q, want %q", got, want)
	}
}

// wantNotice checks that a notice is up and holds each fragment, or with none that it is down.
func (at *table) wantNotice(key string, fragments ...string) {
	at.Helper()
	var text string
	if notice := at.notices[key]; notice != nil {
		text = notice.Title
		for _, line := range notice.Lines {
			text += "\n" + line.Text
		}
	}
	for _, fragment := range fragments {
		if !strings.Contains(text, fragment) {
			at.Fatalf("the %s notice is %q, want %q in it", key, text, fragment)
		}
	}
	if len(fragments) == 0 && text != "" {
		at.Fatalf("the %s notice is %q, want none", key, text)
	}
}

func TestAChangedNumberKeepsTheJokersState(t *testing.T) {
	at := sitDown(t, false)
	at.editTally("gain = 2", "gain = 10")
	at.reload()
	at.wantNotice("reload", "Reloaded jokers/tally.lua")
	at.wantText("Gains +10 Mult (now +2)")
	at.wantMult(1 + 12)
}

func TestAChangedFunctionRunsNext(t *testing.T) {
	at := sitDown(t, false)
	at.editTally("self.state.mult + self.config.gain", "self.state.mult * 7")
	at.reload()
	at.wantMult(1 + 14)
}

func TestANewStateKeyGetsItsDefault(t *testing.T) {
	at := sitDown(t, false)
	at.editTally("state = { mult = 0 }", "state = { mult = 100, luck = 5 }")
	at.editTally("(now +{mult})", "(now +{mult}, luck {luck})")
	replace(t, at.path("rules/game.lua"), "ante = 1,", "ante = 1, streak = 9,")
	replace(t, at.path("rules/game.lua"), `public = {`, `public = { "streak",`)
	at.reload()
	at.wantText("Gains +2 Mult (now +2, luck 5)")
	if got := view(t, at.Session).State.Get("streak"); got != 9.0 {
		t.Errorf("game.state.streak is %v, want 9", got)
	}
}

func TestANewFileJoinsTheGame(t *testing.T) {
	at := sitDown(t, false)
	write(t, at.path("jokers/新 folder/Gift.LUA"), "\ufeffreturn joker {\r\n rarity = 'common', cost = 1,\r\n"+
		" scripts = { hand_scored = { { name = 'add_mult', amount = 50 } } } }\r\n")
	at.editTally("hand_played = function(self)", `hand_played = function(self, _, game) game:zone("jokers"):spawn("Gift")`)
	at.reload()
	at.wantMult(1 + 4 + 50)
}

func TestADeletedJokerIsInertUntilItsFileIsBack(t *testing.T) {
	at := sitDown(t, false)
	if err := os.Remove(at.path("jokers/tally.lua")); err != nil {
		t.Fatal(err)
	}
	at.reload()
	at.wantNotice("warning", `joker "balatro-like:tally" is no longer defined`)
	if joker := zone(t, at.Session, "jokers")[0]; joker.Get("inert") != true {
		t.Errorf("the joker shows as %s", plain.Format(joker))
	}
	at.wantMult(1)

	write(t, at.path("jokers/tally.lua"), tally)
	at.reload()
	at.wantNotice("warning")
	at.wantMult(1 + 4)
}

func TestABrokenFileLeavesTheOldRulesPlaying(t *testing.T) {
	at := sitDown(t, false)
	mult := 1.0 + 2
	for _, edit := range []struct{ old, edited, want string }{
		{"cost = 4,", "cost = 4", "jokers/tally.lua:3: '}' expected"},
		{"config =", "confg =", `jokers/tally.lua:4: joker "Tally" has unknown key "confg" (did you mean "config"?)`},
		{"return joker", "while true do end return joker", "jokers/tally.lua:1: this code does not finish"},
		{`text = "Gains +{gain} Mult (now +{mult})"`, `text = function() error("no text") end`, `jokers/tally.lua:3: joker "Tally" failed: no text`},
	} {
		write(t, at.path("jokers/tally.lua"), strings.Replace(tally, edit.old, edit.edited, 1))
		at.reload()
		at.wantNotice("reload", edit.want, "previous version is still running")
		mult += 2
		at.wantMult(mult)
	}
	write(t, at.path("jokers/tally.lua"), tally)
	at.reload()
	at.wantNotice("reload", "match the running version again")
}

func TestAGoodFileWaitsForABrokenOneSavedWithIt(t *testing.T) {
	at := sitDown(t, false)
	at.editTally("gain = 2", "gain = 10")
	write(t, at.path("jokers/draft.lua"), "return joker {")
	at.reload()
	at.wantText("Gains +2 Mult (now +2)")
	write(t, at.path("jokers/draft.lua"), `return joker { rarity = "rare", cost = 1 }`)
	at.reload()
	at.wantText("Gains +10 Mult (now +2)")
}

func TestAnEditThatWouldLoseCardsIsRefused(t *testing.T) {
	at := sitDown(t, false)
	replace(t, at.path("rules/game.lua"), `{ name = "spent"`, `{ name = "used_up"`)
	at.reload()
	at.wantNotice("reload", `has objects in a zone that these rules lack: unknown zone "spent"`)
	at.wantMult(1 + 4)
}

func TestAnEditedParameterAppliesUnlessOverridden(t *testing.T) {
	at := sitDown(t, false)
	replace(t, at.path("rules/parameters.lua"), "joker_slots = { default = 5", "joker_slots = { default = 7")
	replace(t, at.path("rules/parameters.lua"), "ante_scaling = { default = 1", "ante_scaling = { default = 2")
	at.reload()
	if info := view(t, at.Session).Info; info.Get("joker_slots") != 7.0 || info.Get("target") != 300_000.0 {
		t.Errorf("got %v slots and a target of %v", info.Get("joker_slots"), info.Get("target"))
	}
}

func TestAnEditWhileAPromptIsOpen(t *testing.T) {
	at := sitDown(t, false)
	at.editTally("self.state.mult + self.config.gain",
		`self.state.mult + self.game:ask(1, "Tens?", { 10, 20 }) + self.game:ask(1, "Units?", { 1, 2 }) + self.config.gain`)
	at.reload()
	if err := at.playFirstCard(); err != nil {
		t.Fatal(err)
	}
	send(t, at.Session, "answer", 20.0)
	wantPrompt := func(want string) {
		t.Helper()
		if got := view(t, at.Session).Prompt; got == nil || got.Text != want || len(zone(t, at.Session, "played")) != 1 {
			t.Fatalf("the prompt is %v, want %q with the card on the table", got, want)
		}
	}
	at.Match().Events(luaapi.PlayerSeat)

	at.editTally("gain = 2", "gain = 300") // the questions stand, and so does the first answer
	at.reload()
	wantPrompt("Units?")
	if events := at.Match().Events(luaapi.PlayerSeat); len(events) != 1 || events[0].Text("name") != "reloaded" {
		t.Errorf("running the action again told the view %v", events)
	}

	at.editTally("cost = 4,", "cost = 4") // refused
	at.reload()
	wantPrompt("Units?")

	at.editTally("cost = 4", "cost = 4,")
	at.editTally("{ 10, 20 }", "{ 30, 40 }") // the first question is another now
	at.reload()
	wantPrompt("Tens?")
	send(t, at.Session, "answer", 40.0)
	send(t, at.Session, "answer", 1.0)
	if got := at.lastMult(); got != 1+2+40+1+300 {
		t.Errorf("the hand ended on mult %v", got)
	}
}

var faults = map[string]struct{ code, want string }{
	"error":        {"local x = self.nothing.here", `jokers/tally.lua:7: joker "Tally" failed: attempt to index field 'nothing' (a nil value)`},
	"endless loop": {"while true do pcall(function() while true do end end) end", `jokers/tally.lua:7: joker "Tally" failed: this code does not finish`},
	"recursion":    {"local function f() return 1 + f() end f()", `jokers/tally.lua:7: joker "Tally" failed: stack overflow`},
	"in the rules": {`require("rules.run").pay(self.game, {})`, `jokers/tally.lua:7: joker "Tally" failed: attempt to perform arithmetic`},
}

// breakTally makes the joker fail after it has grown, and checks that playing a card loses nothing.
func (at *table) breakTally(code, want string) {
	at.Helper()
	at.editTally("self.config.gain end", "self.config.gain "+code+" end")
	at.reload()
	before := encode(at, at.Match())
	if _, failed := errors.AsType[*match.Fault](at.playFirstCard()); !failed || encode(at, at.Match()) != before {
		at.Fatalf("the action must fail and leave no trace")
	}
	at.wantNotice("fault", want, "The action was undone")
}

func TestSavingAFixRetriesTheFailedAction(t *testing.T) {
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			at := sitDown(t, false)
			at.breakTally(fault.code, fault.want)
			write(t, at.path("jokers/tally.lua"), tally)
			at.Reload()
			at.wantNotice("fault")
			if got := at.lastMult(); got != 1+4 {
				t.Errorf("the retried hand ended on mult %v, want 5", got)
			}
		})
	}
}

func TestADisabledJokerStaysOffUntilItsFileIsEdited(t *testing.T) {
	at := sitDown(t, false)
	at.breakTally(faults["error"].code, faults["error"].want)
	button := at.notices["fault"].Buttons[0]
	if button.Press(); button.Label != "Disable Tally" || at.lastMult() != 1 {
		t.Fatalf("%q did not play the hand without the joker", button.Label)
	}
	at.wantNotice("fault")

	replace(t, at.path("jokers/spark.lua"), "mult = 4", "mult = 5")
	at.reload()
	at.wantMult(1)

	write(t, at.path("jokers/tally.lua"), tally)
	at.reload()
	at.wantMult(1 + 4)
}

func TestASaveIsNoticedByItself(t *testing.T) {
	at := sitDown(t, true)
	at.editTally("gain = 2", "gain = 10")
	for deadline := time.After(time.Minute); !strings.Contains(zone(t, at.Session, "jokers")[0].Text("text"), "+10"); {
		select {
		case <-at.Saves():
			at.Reload()
		case <-deadline:
			t.Fatal("the save was never noticed")
		}
	}
	at.wantMult(1 + 12)
}
