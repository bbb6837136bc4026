package luaapi_test

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/luaapi"
)

func TestBotsAndTheSaveWaitWhileThePastIsShown(t *testing.T) {
	options := luaapi.SessionOptions{SaveDir: t.TempDir()}
	b := openBench(t, options)
	b.do("roll")
	b.do("roll")
	end := encode(t, b.session.Match())
	b.session.Match().Events(1)
	b.ok(b.Jump(1))
	b.session.Poll()
	b.wantTimeline("roll; roll; roll; roll", 1)
	if events := b.session.Match().Events(1); len(events) != 1 || events[0].Text("name") != "undone" {
		t.Errorf("the view is told %v", events)
	}
	saved := func() string {
		b.session.Flush()
		return encode(t, benchAt(t, b.dir, luaapi.SessionOptions{SaveDir: options.SaveDir, Continue: true}).session.Match())
	}
	if saved() != end {
		t.Error("the past has been saved")
	}
	b.ok(b.Branch())
	if b.wantTimeline("roll; roll", 2); saved() != encode(t, b.session.Match()) {
		t.Error("the branch has not been saved")
	}
	if b.ok(b.Switch(1)); encode(t, b.session.Match()) != end {
		t.Error("the first branch has changed")
	}
}

func TestAnOpenPromptAndUndoSurviveAJump(t *testing.T) {
	b := openBench(t, luaapi.SessionOptions{})
	b.do("wager")
	send(t, b.session, "answer", 1.0)
	b.do("wager")
	b.ok(b.Jump(0))
	b.ok(b.Jump(2))
	b.wantTimeline("wager; wager (waits for an answer)", 2)
	send(t, b.session, "answer", 2.0)
	b.do("undo")
	b.want(`game:counter("points", 1)`, "10")
	if b.wantTimeline("wager; wager; undo", 3); b.LastAction() != 1 {
		t.Errorf("the last action is %d, which was undone", b.LastAction())
	}
	b.ok(b.Jump(1))
	b.do("undo")
	b.want(`game:counter("points", 1)`, "0")
}

func TestALongRealTimeMatchKeepsItsLatestMoments(t *testing.T) {
	b := benchAt(t, lander, luaapi.SessionOptions{})
	for range 1100 {
		sendTicks(t, b.session, "up", 1)
		sendTicks(t, b.session, "none", 1)
	}
	moments, at := b.Timeline()
	if len(moments) != 1000 || at != 1100 || moments[999].Text != "2 ticks: up" {
		t.Fatalf("there are %d moments, up to %v", len(moments), moments[len(moments)-1])
	}
	b.refused(b.Jump(100), "from 101 to 1100")
	b.ok(b.Jump(101))
	b.refused(b.session.Send(ticks("none", 1)), "time stands still")
	sendTicks(t, b.session, "up", 1)
	b.want("state.ticks", "203")
	b.checkReplay(loadRules(t, openMod(t, lander)))
}

func TestRedoComparesEachSaveWithTheFirstPlay(t *testing.T) {
	const clover = "charms/clover.lua"
	b := openBench(t, luaapi.SessionOptions{})
	b.SetRedo(true)
	b.do("roll")
	b.do("tidy")
	b.ok(b.Give(1, "shamrock"))
	first := must(strconv.Atoi(must(b.State("points.1")).Value))
	for _, bonus := range []int{200, 300} {
		b.edit(clover, fmt.Sprint("bonus = ", bonus-100), fmt.Sprint("bonus = ", bonus))
		old, now := strconv.Itoa(first), strconv.Itoa(first-100+bonus)
		die := fmt.Sprintf("event.points: %d -> ", first-100)
		c := b.Comparison()
		if !slices.Equal(c.Values, []luaapi.Row{{Path: "counters.points.1", Old: old, New: now}}) ||
			!slices.Contains(c.Steps, luaapi.Row{Old: die + old, New: die + now, Depth: 2}) {
			t.Fatalf("the comparison is %+v", c)
		}
		b.wantTimeline("roll; roll; gave shamrock", 3)
		b.want(`game:counter("points", 1)`, now)
	}
	if b.checkReplay(loadRules(t, openMod(t, b.dir))); len(b.Branches()) != 2 {
		t.Errorf("the branches are %v", b.Branches())
	}

	before := encode(t, b.session.Match())
	b.edit(clover, "self.config.bonus", "#event.points")
	if c := b.Comparison(); c.Problem == "" || encode(t, b.session.Match()) != before || b.session.Match().Fault() != nil {
		t.Fatalf("after a failed redo, the comparison is %+v and the match %s", c, encode(t, b.session.Match()))
	}
	b.edit(clover, "#event.points", "0")
	b.want(`game:counter("points", 1)`, strconv.Itoa(first-100))
	b.ok(b.Switch(1))
	b.want(`game:counter("points", 1)`, strconv.Itoa(first))
}

func TestRedoGivesTheSameAnswers(t *testing.T) {
	b := openBench(t, luaapi.SessionOptions{})
	b.SetRedo(true)
	b.do("wager")
	send(t, b.session, "answer", 2.0)
	b.edit("game.lua", "stake = 10", "stake = 7")
	b.want(`game:counter("points", 1)`, "14")
	b.edit("game.lua", "{ 1, 2 }", "{ 3, 4 }")
	if b.want(`game:counter("points", 1)`, "14"); b.Comparison().Problem == "" {
		t.Error("an answer that is no longer a choice was taken")
	}
}

func TestRedoWorksWhileABotAsksThePlayer(t *testing.T) {
	b := openBench(t, luaapi.SessionOptions{})
	b.edit("game.lua", "apply = roll }", `apply = function(game, seat) if seat == 2 then game:ask(1, "May I?", { 1, 2 }) end roll(game, seat) end }`)
	b.SetRedo(true)
	b.do("roll")
	b.edit("charms/clover.lua", "bonus = 100", "bonus = 200")
	if c := b.Comparison(); c == nil || len(c.Values) != 1 || must(b.session.Match().View(1)).Prompt == nil {
		t.Errorf("the comparison is %+v, and the match %s", c, encode(t, b.session.Match()))
	}
}

func TestAJumpTakesNewStateFromEditedRules(t *testing.T) {
	b := openBench(t, luaapi.SessionOptions{})
	b.do("roll")
	b.ok(b.Jump(1))
	b.edit("game.lua", "rolls = 0,", "rolls = 0, luck = 4,")
	b.wantTimeline("roll; roll", 1)
	b.ok(b.Jump(0))
	b.want("state.luck", "4")
	b.do("roll")
	if _, _, err := loadRules(t, openMod(t, b.dir)).Load(must(b.session.Match().Encode()), luaapi.MatchOptions{}); err != nil || len(b.Branches()) != 2 {
		t.Errorf("the branches are %v, and loading gives %v", b.Branches(), err)
	}
}

// Whatever is done at the workbench, the replay leads to the match, and each moment is as it was first seen.
func TestRandomWorkLeavesAReplayThatPlays(t *testing.T) {
	for game, steps := range map[string]int{"testdata/bench": 400, lander: 400, "duel": 60, "balatro-like": 60} {
		t.Run(path.Base(game), func(t *testing.T) {
			b := benchAt(t, game, luaapi.SessionOptions{Match: luaapi.MatchOptions{Seed: "work"}, Bot: "random"})
			rules, dice, seen := loadRules(t, openMod(t, game)), random.New(game, "work"), map[string]string{}
			for step := range steps {
				b.workAtRandom(&dice)
				moments, at := b.Timeline()
				branch := b.Branches()[slices.IndexFunc(b.Branches(), func(branch luaapi.Branch) bool { return branch.Current })]
				where, state := fmt.Sprint(branch.Number, moments[at-moments[0].Number]), encode(t, b.session.Match())
				if b.session.Match().Asked() == 0 {
					if earlier, known := seen[where]; known && earlier != state {
						t.Fatalf("step %d: %s was\n%s\nand is now\n%s", step, where, earlier, state)
					}
					seen[where] = state
				}
				if step%5 == 0 && b.session.Match().Fault() == nil {
					b.checkReplay(rules)
				}
			}
			if len(b.Branches()) < 3 {
				t.Errorf("only %d branches were made", len(b.Branches()))
			}
		})
	}
}

// workAtRandom ignores errors, as much of what it tries is refused.
func (b benchRun) workAtRandom(dice *random.Stream) {
	moments, _ := b.Timeline()
	definitions, branches := b.Definitions(""), b.Branches()
	switch dice.Below(14) {
	case 0, 1:
		b.ok(b.Jump(moments[dice.Below(len(moments))].Number))
	case 2:
		b.ok(b.Switch(branches[dice.Below(len(branches))].Number))
	case 3:
		b.ok(b.Branch())
	case 4:
		if len(definitions) > 0 {
			_ = b.Give(1, definitions[dice.Below(len(definitions))].ID)
		}
	case 5:
		_, _ = b.Eval(`state.cheats = game:random("cheat"):integer(1, 99)`)
	case 6:
		node := must(b.State(""))
		for len(node.Children) > 0 {
			node = node.Children[dice.Below(len(node.Children))]
		}
		_ = b.Set(node.Path, plain.Format(float64(3+dice.Below(5))))
	case 7:
		_ = b.session.Send(match.Action{Name: match.ActionUndo})
	default:
		if action, err := match.RandomBot(b.session.Match(), 1, dice); err == nil {
			_ = b.session.Send(action)
		}
	}
}
