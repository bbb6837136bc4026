package luaapi_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
)

// benchRun is a session of a copy of testdata/bench.
type benchRun struct {
	*luaapi.Workbench
	t       *testing.T
	session *luaapi.Session
	dir     string
}

func openBench(t *testing.T, options luaapi.SessionOptions) benchRun {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/bench")); err != nil {
		t.Fatal(err)
	}
	options.Match.Seed, options.Match.Give = "1", []string{"clover"}
	return benchAt(t, dir, options)
}

func benchAt(t *testing.T, dir string, options luaapi.SessionOptions) benchRun {
	t.Helper()
	session := openSession(t, dir, options)
	return benchRun{session.Workbench(), t, session, dir}
}

func (b benchRun) ok(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b benchRun) refused(err error, why string) {
	b.t.Helper()
	if err == nil || !strings.Contains(err.Error(), why) {
		b.t.Fatalf("got the error %v, want %q", err, why)
	}
}

func (b benchRun) do(name string) { b.t.Helper(); send(b.t, b.session, name, nil) }

func (b benchRun) want(code, results string) {
	b.t.Helper()
	if got, err := b.Eval(code); got != results || err != nil {
		b.t.Fatalf("%s gives %s and %v, want %s", code, got, err, results)
	}
}

func (b benchRun) edit(file, old, edited string) {
	b.t.Helper()
	replace(b.t, filepath.Join(b.dir, file), old, edited)
	b.session.Reload()
}

func (b benchRun) wantTimeline(want string, wantAt int) {
	b.t.Helper()
	moments, at := b.Timeline()
	var texts []string
	for _, moment := range moments[1:] {
		texts = append(texts, moment.Text)
	}
	if got := strings.Join(texts, "; "); got != want || at != wantAt {
		b.t.Fatalf("the timeline is %q at %d, want %q at %d", got, at, want, wantAt)
	}
}

// checkReplay plays the match's replay in fresh rules.
func (b benchRun) checkReplay(rules *luaapi.Rules) {
	b.t.Helper()
	m := b.session.Match()
	replayed, _, err := rules.Load(must(m.Record()), luaapi.MatchOptions{})
	b.ok(err)
	if m.Asked() == 0 && must(replayed.Hash()) != must(m.Hash()) {
		b.t.Fatalf("the replay ends in\n%s\nand the match is\n%s", encode(b.t, replayed), encode(b.t, m))
	}
}

func TestAConsoleLineThatReadsOrFailsLeavesNoMark(t *testing.T) {
	b := openBench(t, luaapi.SessionOptions{})
	m := b.session.Match()
	before, revision, entries := encode(t, m), m.Revision(), len(m.Log())
	b.want("state.rolls, charms[1], bag", `0, <Clover #2>, <zone bag> { <Secret #1> }`)
	b.want("ring = {} ring.next = ring return ring", "{ next = <cycle> }")
	b.want(`print("a", { 1 }) return 2`, "a  { 1 }\n2")
	b.want("kept = state", "")
	b.want("kept.rolls = 50 return state.rolls", "0")
	for code, why := range map[string]string{
		"state.rolls = 9 charms[1]:destroy() error('no')": "no",
		"state.rolls = 9 while true do end":               "endless loop",
		"state.rolls = print":                             "is a function",
		"state.rolls = nil":                               "compare",
		"state.rolls = ":                                  "unexpected symbol",
	} {
		_, err := b.Eval(code)
		b.refused(err, why)
	}
	if long, _ := b.Eval("local t = {} for i = 1, 1e5 do t[i] = { i } end return t"); len(long) > 2000 || !strings.Contains(long, "99940 more") {
		t.Errorf("a long list is printed in %d bytes", len(long))
	}
	if encode(t, m) != before || len(m.Log()) != entries || m.Fault() != nil {
		t.Errorf("the match has changed to %s", encode(t, m))
	}
	if b.want("state.rolls", "0"); m.Revision() > revision+1 { // the result function's failure may redraw
		t.Error("reading made the view redraw")
	}
}

func TestTheConsoleWorksWhenPausedAskedOrFailed(t *testing.T) {
	b := openBench(t, luaapi.SessionOptions{Players: 2})
	b.session.Pause(true)
	b.want("state.rolls = 3", "")
	b.session.Pause(false)

	b.do("wager")
	b.want("state.rolls", "3")
	b.refused(b.Set("rolls", "4"), "a prompt is open")
	b.refused(b.Set("stake", "4"), "a prompt is open")
	send(t, b.session, "answer", 2.0)
	b.want(`game:counter("points", 1), state.rolls`, "20, 3")

	b.want("charms[1].state.uses = nil", "")
	b.refused(b.session.Send(match.Action{Name: "roll"}), "arithmetic")
	b.want("state.rolls", "3")
	b.wantTimeline("lua state.rolls = 3; wager; lua charms[1].state.uses = nil; roll (failed)", 4)
	b.ok(b.Set("clover.state.uses", "7")) // which mends it, and so the roll is tried again
	b.want("state.rolls, charms[1].state.uses", "4, 8")
	b.checkReplay(loadRules(t, openMod(t, b.dir)))
	b.SetRedo(true)
	b.edit("charms/clover.lua", "uses + 1", "uses + 2")
	b.want("state.rolls, charms[1].state.uses", "4, 9")
}

func TestCompletionRunsNothingThatChangesTheMatch(t *testing.T) {
	b := openBench(t, luaapi.SessionOptions{})
	before := encode(t, b.session.Match())
	for line, want := range map[string]string{
		"x = sta":                        "state",
		"state.":                         "notes rolls",
		"game:add":                       "add_counter",
		`game:zone("charms")[1].config.`: "bonus",
		`find("clover"):de`:              "describe destroy",
		`print(game:value("s`:            "sides",
		"math.fl":                        "floor",
		`game:spawn("clover").`:          "",
		"missing.":                       "",
	} {
		from, names := b.Complete(line)
		if strings.Join(names, " ") != want || len(names) > 0 && !strings.HasPrefix(names[0], line[from:]) {
			t.Errorf("%s is completed from %d by %v, want %s", line, from, names, want)
		}
	}
	if encode(t, b.session.Match()) != before {
		t.Error("the match has changed")
	}
}

func TestTheHistoryIsKeptAndANewerOneIsLeftAlone(t *testing.T) {
	options := luaapi.SessionOptions{SaveDir: filepath.Join(t.TempDir(), "new")}
	b := openBench(t, options)
	for _, line := range []string{"a", "b", " ", "a"} {
		b.Remember(line)
	}
	if got := openBench(t, options).History(); !slices.Equal(got, []string{"b", "a"}) {
		t.Errorf("the next run has the history %q", got)
	}
	const newer = `{"console": 2}`
	path, told := filepath.Join(options.SaveDir, "console.json"), ""
	write(t, path, newer)
	options.Notify = func(_ string, notice *luaapi.Notice) {
		if notice != nil {
			told = notice.Lines[0].Text
		}
	}
	if openBench(t, options).Remember("c"); string(must(os.ReadFile(path))) != newer || !strings.Contains(told, "newer") {
		t.Errorf("the file is now %s, and the notice %q", must(os.ReadFile(path)), told)
	}
}

func TestEveryPathOfTheStateCanBeReadAndSet(t *testing.T) {
	b := openBench(t, luaapi.SessionOptions{})
	b.want(`state["odd key.1"] = { [-1] = 5 } charms[1]:add_tokens("rust")`, "")
	var visit func(node luaapi.Node)
	numbers := 0
	visit = func(node luaapi.Node) {
		if len(node.Children) == 0 && strings.Trim(node.Value, "0123456789") == "" && node.Path != "turn" {
			b.ok(b.Set(node.Path, node.Value+" + 1"))
			if now := must(b.State(node.Path)); now.Value == node.Value {
				t.Errorf("%s is still %s", node.Path, now.Value)
			}
			numbers++
		}
		for _, child := range node.Children {
			visit(child)
		}
	}
	for _, part := range must(b.State("")).Children {
		if part.Text != "objects" { // the zones have them too
			visit(part)
		}
	}
	b.want(`options.stake, game:value("sides"), charms[1].text`, `11, 7, "+101 points"`)
	if b.checkReplay(loadRules(t, openMod(t, b.dir))); numbers != 9 {
		t.Errorf("%d numbers were set, want 9", numbers)
	}
}

func TestAWorkbenchCanBeLeftOut(t *testing.T) {
	b := openBench(t, luaapi.SessionOptions{NoWorkbench: true})
	if b.do("roll"); b.Workbench != nil {
		t.Error("the session has a workbench")
	}
}
