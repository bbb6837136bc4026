package luaapi_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/luaapi"
)

var (
	tetrisRulesets = []string{"srs", "ars", "nes", "pentomino"}
	tetrisModes    = []string{"marathon", "sprint", "ultra"}
)

const (
	tShape      = `".#./###/..."`
	tetrisWidth = 10
)

// well is a game of Tetris in play, from a folder that the test edits.
type well struct {
	*testing.T
	*luaapi.Session
	dir string
}

// openWell deals an O, a T, and then I and T in turn. The O has locked by the left wall, and the T has just spawned.
func openWell(t *testing.T) *well {
	t.Parallel()
	w := &well{T: t, dir: copyBundled(t, "tetris")}
	write(t, w.path("rulesets/mine.lua"), `return ruleset {
  extends = "srs",
  randomizer = function(_, _, history) return history == "" and { "O", "T" } or { "I", "T" } end,
}`)
	w.Session = openSession(t, w.dir, luaapi.SessionOptions{
		Match: luaapi.MatchOptions{Set: []string{"ruleset=mine", "mode=sprint"}},
		Notify: func(_ string, notice *luaapi.Notice) {
			if notice != nil && notice.Level == luaapi.Error {
				t.Errorf("the player is told %v", *notice)
			}
		},
	})
	w.hold("left", 20)
	w.tap("hard")
	return w
}

func (w *well) path(file string) string { return filepath.Join(w.dir, file) }

func (w *well) hold(buttons string, frames int) { sendTicks(w, w.Session, buttons, frames) }

func (w *well) tap(buttons string) {
	w.hold(buttons, 1)
	w.hold("none", 1)
}

func (w *well) edit(old, edited string) {
	w.Helper()
	replace(w, w.path("rulesets/srs.lua"), old, edited)
	w.reload()
}

func (w *well) remove(file string) {
	w.Helper()
	if err := os.Remove(w.path(file)); err != nil {
		w.Fatal(err)
	}
	w.reload()
}

// reload also checks that the stack and the score stay, and that the game goes on.
func (w *well) reload() {
	w.Helper()
	before := view(w, w.Session).State
	w.Reload()
	if after := view(w, w.Session); !plain.Equal(before, after.State) || after.Result != nil {
		w.Fatalf("the reload made %v of %v, with the result %v", after.State, before, after.Result)
	}
}

// want checks what lies at a path in the view's info, as JSON.
func (w *well) want(path, want string) {
	w.Helper()
	var value plain.Value = view(w, w.Session).Info
	for key := range strings.SplitSeq(path, ".") {
		table, _ := value.(*plain.Table)
		value = table.Get(key)
	}
	if got := string(must(json.Marshal(value))); got != want {
		w.Errorf("%s is %s, want %s", path, got, want)
	}
}

func (w *well) wantFloor(want string) {
	w.Helper()
	if got := view(w, w.Session).State.Text("stack")[:tetrisWidth]; got != want {
		w.Errorf("the lowest row is %s, want %s", got, want)
	}
}

func TestTetrisTakesAnEditedShapeAndColourAtOnce(t *testing.T) {
	w := openWell(t)
	w.edit(tShape, `"#.#/###/..."`)
	w.edit("0.7, 0.35, 0.9", "1, 0, 1")
	w.want("piece.cells", "[[4,21],[6,21],[4,20],[5,20],[6,20]]")
	w.want("colors.T", "[1,0,1]")
}

func TestTetrisTakesEditedKicks(t *testing.T) {
	w := openWell(t)
	w.edit(`["0>R"] = { { 0, 0 }`, `["0>R"] = { { 3, -5 }`)
	w.tap("cw")
	w.want("piece.cells", "[[8,16],[8,15],[9,15],[8,14]]")
}

func TestTetrisTakesEditedGravity(t *testing.T) {
	w := openWell(t)
	w.edit("return 1 / (60 * (0.8 - 0.007 * steps) ^ steps)", "return 2")
	w.hold("none", 3)
	w.want("piece.cells", "[[5,15],[4,14],[5,14],[6,14]]")
}

func TestTetrisTakesAShapeOnSeveralLines(t *testing.T) {
	w := openWell(t)
	w.edit(tShape, "[[\r\n  #.#\r\n  ###\r\n  ...\r\n]]")
	w.want("piece.cells", "[[4,21],[6,21],[4,20],[5,20],[6,20]]")
}

func TestTetrisReplaysOutliveTheLayoutOfAShape(t *testing.T) {
	w := openWell(t)
	recorded := must(w.Match().Record())
	w.edit(tShape, `".#. / ### / ..."`)
	if err := w.WatchReplay(recorded); err != nil {
		t.Fatal(err)
	}
	if err := w.Playback().Advance(match.MaxTimes); err != nil {
		t.Error(err)
	}
}

// extend adds keys to the ruleset in play, which is an heir of srs.
func (w *well) extend(keys string) {
	w.Helper()
	replace(w, w.path("rulesets/mine.lua"), `extends = "srs",`, `extends = "srs", `+keys+",")
	w.reload()
}

func TestTetrisTakesOneListOfKicksInPlaceOfAllThatItInherits(t *testing.T) {
	w := openWell(t)
	w.extend("kicks = { default = { { 3, -5 } } }")
	w.tap("cw")
	w.want("piece.cells", "[[8,16],[8,15],[9,15],[8,14]]")
}

func TestTetrisKicksByDefaultInATurnThatAPieceLeavesOut(t *testing.T) {
	w := openWell(t)
	w.extend(`kicks = { T = { ["0>L"] = { { 0, 0 } } } }`)
	w.hold("soft", 60)
	w.tap("cw")
	w.want("piece.cells", "[[4,3],[4,2],[5,2],[4,1]]")
}

func TestTetrisDealsWhateverPiecesAnHeirHas(t *testing.T) {
	t.Parallel()
	dir := copyBundled(t, "tetris")
	for _, parent := range tetrisRulesets[:3] {
		write(t, filepath.Join(dir, "rulesets", parent+"_dots.lua"), `return ruleset { extends = "`+parent+`", pieces = {
  I = false, J = false, L = false, O = false, S = false, T = false, Z = false, D = { shape = "#", color = { 1, 1, 1 } } } }`)
	}
	loaded := must(openMod(t, dir).LoadRules())
	defer loaded.Close()
	for _, parent := range tetrisRulesets[:3] {
		if _, err := loaded.NewMatch(luaapi.MatchOptions{Set: []string{"ruleset=" + parent + "_dots"}}); err != nil {
			t.Errorf("an heir of %s cannot start: %v", parent, err)
		}
	}
}

func TestTetrisMovesAnEditedShapeOutOfTheWall(t *testing.T) {
	w := openWell(t)
	w.hold("right", 20)
	w.edit(tShape, `{ "#####" }`)
	w.want("piece.cells", "[[6,21],[7,21],[8,21],[9,21],[10,21]]")
	w.tap("hard")
	w.wantFloor("OO...TTTTT")
}

func TestTetrisMovesAnEditedShapeOutOfTheStack(t *testing.T) {
	w := openWell(t)
	w.hold("left", 20)
	w.hold("soft", 55)
	w.want("piece.cells", "[[2,4],[1,3],[2,3],[3,3]]")
	w.edit(tShape, `"###/###/###"`)
	w.hold("none", 1)
	w.want("piece.cells", "[[1,5],[2,5],[3,5],[1,4],[2,4],[3,4],[1,3],[2,3],[3,3]]")
}

func TestTetrisGoesOnWithoutARotationState(t *testing.T) {
	w := openWell(t)
	w.tap("ccw")
	w.edit(tShape, `{ "###", "#/#/#" }`)
	w.want("piece.cells", "[[4,21],[4,20],[4,19]]")
	w.tap("cw")
	w.want("piece.cells", "[[4,21],[5,21],[6,21]]")
}

func TestTetrisPassesOverAKindThatIsGone(t *testing.T) {
	w := openWell(t)
	w.tap("hold")
	w.tap("hard") // one T is held, one is falling, and more are to come
	w.edit("    T = {", "    -- T = {")
	w.want("piece", "null")
	w.want("hold", "null")
	w.hold("none", 1)
	w.tap("hold")
	w.want("piece.kind", `"I"`)
	w.want("hold.kind", `"I"`)
	if next := must(w.Match().Query(luaapi.PlayerSeat, "next", nil)); !plain.Equal(next, plain.List("I", "I", "I", "I", "I")) {
		t.Errorf("the previews are %v", plain.Format(next))
	}
	w.wantFloor("OO.IIII...")
}

func TestTetrisHasAStandInWhileItsRulesetOrModeIsGone(t *testing.T) {
	w := openWell(t)
	mine := must(os.ReadFile(w.path("rulesets/mine.lua")))
	w.remove("rulesets/mine.lua")
	w.remove("modes/sprint.lua")
	w.want("ruleset.id", `"srs"`)
	w.want("mode.id", `"marathon"`)
	w.tap("hard")
	w.wantFloor("OO.TTT....")
	write(t, w.path("rulesets/mine.lua"), string(mine))
	w.reload()
	w.want("ruleset.id", `"mine"`)
}

func TestTetrisNeitherLosesNorGainsACell(t *testing.T) {
	t.Parallel()
	loaded := must(openMod(t, "tetris").LoadRules())
	defer loaded.Close()
	buttons := rapid.SampledFrom([]string{"none", "left", "right", "soft", "hard", "cw", "left+ccw", "right+soft", "hold"})
	rapid.Check(t, func(t *rapid.T) {
		ruleset, size := rapid.SampledFrom(tetrisRulesets).Draw(t, "ruleset"), 4.0
		if ruleset == "pentomino" {
			size = 5
		}
		played := must(loaded.NewMatch(luaapi.MatchOptions{
			Seed: strconv.Itoa(rapid.Int().Draw(t, "seed")), Set: []string{"ruleset=" + ruleset, "level=12"},
		}))
		for runs := rapid.IntRange(1, 25).Draw(t, "runs"); runs > 0 && played.Result() == nil; runs-- {
			state := must(played.View(luaapi.PlayerSeat)).State
			want := size*state.Get("pieces").(float64) - tetrisWidth*state.Get("lines").(float64)
			if cells := len(strings.ReplaceAll(state.Text("stack"), ".", "")); float64(cells) != want {
				t.Fatalf("the stack has %d cells, want %v", cells, want)
			}
			if err := played.Send(luaapi.PlayerSeat, ticks(buttons.Draw(t, "buttons"), rapid.IntRange(1, 20).Draw(t, "frames"))); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestTetrisReplaysToTheSameHash(t *testing.T) {
	t.Parallel()
	for _, ruleset := range tetrisRulesets {
		session := openSession(t, "tetris", luaapi.SessionOptions{
			Match: luaapi.MatchOptions{Seed: "replay", Set: []string{"ruleset=" + ruleset}}, Bot: "smart",
		})
		for view(t, session).State.Get("lines") == 0.0 {
			if err := session.Send(must(session.Suggest(luaapi.PlayerSeat))); err != nil {
				t.Fatal(err)
			}
		}
		viewer := openSession(t, "tetris", luaapi.SessionOptions{})
		if err := viewer.Load(must(session.Match().Record())); err != nil || must(viewer.Match().Hash()) != must(session.Match().Hash()) {
			t.Errorf("the replay ends as %s, %v; want %s", encode(t, viewer.Match()), err, encode(t, session.Match()))
		}
	}
}

func TestTetrisPlacesTheMistakesOfARuleset(t *testing.T) {
	t.Parallel()
	dir := copyBundled(t, "tetris")
	mistakes := []struct{ line, want string }{
		{`pieces = { T = { shape = ".#./##/..." } }`, "piece T whose shape is ragged: row 2 is 2 wide, and row 1 is 3"},
		{`pieces = { T = { shape = ".#./###" } }`, "is 3 by 2, and only a square can be turned"},
		{`pieces = { T = { shape = "../.." } }`, "has no cells"},
		{`pieces = { T = { shape = "xx/xx" } }`, `has the row "xx": draw with #`},
		{`pieces = { T = { shape = { "#", "#", "#" } } }`, "has 3 pictures: give 1, 2 or 4"},
		{`pieces = { T = { shape = { "#", 7 } } }`, "is not a picture"},
		{`pieces = { T = { shape = { "###########" } } }`, "is over 10 cells across"},
		{`pieces = { T = { color = { 255, 0, 0 } } }`, "each from 0 to 1"},
		{`pieces = { T = { colour = { 1, 0, 0 } } }`, `unknown key "colour" (did you mean "color"?)`},
		{`pieces = { T = { spawn = { 9, 22 } } }`, "would spawn outside the field"},
		{`pieces = { Tee = { shape = "#" } }`, "name is not one letter or digit"},
		{`pieces = { Q = "#" }`, "is not a table of shape and color"},
		{`pieces = { I = false, J = false, L = false, O = false, S = false, T = false, Z = false }`, "needs at least one piece"},
		{`spawn = { 4 }`, "spawn that is not { x, y }"},
		{`kicks = { I = { ["0>2"] = { { 0, 0 } } } }`, `unknown turn "0>2"`},
		{`kicks = { T = { any = { 0, 0 } } }`, "that is not { dx, dy }"},
		{`kicks = { I = { 0, 0 } }`, "are neither a list of { dx, dy } nor by turn"},
		{`kicks = { default = { any = { { 0, 0 } } } }`, "whose any is never used"},
		{`kicks = { t = {} }`, `kicks for "t", which is neither default nor the name of a piece`},
		{`gravity = "fast"`, "gravity that is neither a number from 0 up nor a function"},
		{`goal = { line = 5 }`, `unknown goal "line" (did you mean "lines"?)`},
		{`goal = { lines = 0 }`, "not a number above 0"},
		{`last_level = 0`, "last_level below its first_level"},
		{`points = { hard_drop = "2" }`, "points for a hard_drop"},
		{`points = { plain = 100 }`, "plain points that are not a list"},
		{`points = { comob = 1 }`, `unknown "comob" (did you mean "combo"?)`},
		{`delay = 1 / 0`, "delay that never ends"},
	}
	for i, mistake := range mistakes {
		write(t, filepath.Join(dir, fmt.Sprintf("rulesets/bad%d.lua", i)), "return ruleset {\n  extends = 'srs',\n  "+mistake.line+",\n}")
	}
	problems := openMod(t, dir).Check().Problems
	for i, mistake := range mistakes {
		if !slices.ContainsFunc(problems, func(p report.Problem) bool {
			return p.File == fmt.Sprintf("rulesets/bad%d.lua", i) && p.Line == 3 && strings.Contains(p.Message, mistake.want)
		}) {
			t.Errorf("%s: there is no %q on line 3 of bad%d.lua", mistake.line, mistake.want, i)
		}
	}
	if t.Failed() {
		t.Log(problems)
	}
}

func TestTetrisBotsFinishEveryRulesetAndMode(t *testing.T) {
	mod := openMod(t, "tetris")
	for _, ruleset := range tetrisRulesets {
		t.Run(ruleset, func(t *testing.T) {
			t.Parallel()
			for _, mode := range tetrisModes {
				settings := []string{"ruleset=" + ruleset, "mode=" + mode}
				if mode == "marathon" {
					settings = append(settings, "level=999") // the fastest that the ruleset starts at
				}
				for _, bot := range []string{"random", "smart"} {
					summary, err := mod.Simulate(luaapi.SimOptions{Match: luaapi.MatchOptions{Set: settings}, Bots: []string{bot}, Runs: 1})
					if err != nil || summary.Errors > 0 {
						t.Fatalf("%s in %s: %v, %v", bot, mode, err, summary.Failures)
					}
					if bot == "smart" && mode != "marathon" && summary.Wins[0] != 1 {
						t.Errorf("smart lost in %s", mode)
					}
				}
			}
		})
	}
}

func TestTetrisSmartBotWinsTheSprint(t *testing.T) {
	t.Parallel()
	summary, err := openMod(t, "tetris").Simulate(luaapi.SimOptions{
		Match: luaapi.MatchOptions{Set: []string{"mode=sprint"}}, Bots: []string{"smart"}, Runs: 10,
	})
	if err != nil || summary.Wins[0] != summary.Runs {
		t.Errorf("it won %v of %d: %v, %v", summary.Wins, summary.Runs, err, summary.Failures)
	}
}
