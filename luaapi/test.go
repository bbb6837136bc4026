package luaapi

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/love"
	"hotdeck/luaapi/internal/luadata"
	"hotdeck/luaapi/internal/player"
	"hotdeck/luaapi/internal/rules"
)

const (
	testFolder   = "tests"
	testSuffix   = "_test.lua"
	testSeed     = "test"
	testPatience = 30 * time.Second
)

// TestResult is the outcome of one Lua test. A file that does not load is one failure with no Name.
type TestResult struct {
	File, Name string
	Err        error
}

// Title returns the file and the name together.
func (r TestResult) Title() string { return strings.TrimSuffix(r.File+": "+r.Name, ": ") }

// Tests runs, as they are asked for, the tests in the mod's own tests/**/*_test.lua whose title holds filter, in any
// letter case. Each file gets a new Lua state.
// A file that does not load fails whatever the filter, as it may have such a test.
func (m *Mod) Tests(filter string) (iter.Seq[TestResult], error) {
	files, err := modfs.LuaFiles(m.set.Root.FS, testFolder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if m.HasRules() { // so that a fault is reported once, and even with no tests
		loaded, err := m.LoadRules()
		if err != nil {
			return nil, err
		}
		loaded.Close()
	}
	return func(yield func(TestResult) bool) {
		for _, file := range files {
			if strings.HasSuffix(strings.ToLower(file), testSuffix) && !m.runTestFile(file, filter, yield) {
				return
			}
		}
	}, nil
}

// testFile is the host's side of hotdeck.test, for one file.
type testFile struct {
	mod   *Mod
	rules *Rules // nil for a plain LÖVE game
	state *dialect.State
	names []string
	tests []lua.LValue
}

func (m *Mod) runTestFile(file, filter string, yield func(TestResult) bool) bool {
	f := &testFile{mod: m}
	if m.HasRules() {
		var err error
		if f.rules, err = m.LoadRules(); err != nil {
			return yield(TestResult{File: file, Err: err})
		}
		f.state = f.rules.loaded.State()
	} else {
		f.state = m.newState(m.options.Stdout)
		f.state.SetFiles(love.ReadOnly(m.Files()))
	}
	defer f.state.Close()
	if err := f.load(file); err != nil {
		return yield(TestResult{File: file, Err: err})
	}
	for i := 0; i < len(f.tests); i++ { // a test may declare more
		result := TestResult{File: file, Name: f.names[i]}
		if !strings.Contains(foldTitle(result.Title()), foldTitle(filter)) {
			continue
		}
		if result.Err = f.call(f.tests[i]); !yield(result) {
			return false
		}
	}
	return true
}

// foldTitle lets a filter be a path as any system's shell completes it.
func foldTitle(text string) string {
	return strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(text, `\`, "/")), "./")
}

func (f *testFile) load(file string) error {
	L := f.state.L
	f.state.Loaded().RawSetString("hotdeck.test.host",
		L.SetFuncs(L.NewTable(), map[string]lua.LGFunction{"declare": f.declare, "match": f.newMatch, "data": f.readData}))
	source, err := modfs.ReadFile(f.mod.set.Root.FS, file)
	if err != nil {
		return err
	}
	chunk, err := f.state.Load(file, source)
	if err != nil {
		return err
	}
	return f.call(chunk)
}

func (f *testFile) call(fn lua.LValue) error {
	f.state.LimitTime(testPatience)
	_, err := f.state.Call1(fn)
	return err
}

func (f *testFile) declare(L *lua.LState) int {
	f.names, f.tests = append(f.names, L.CheckString(1)), append(f.tests, L.CheckFunction(2))
	return 0
}

func (f *testFile) readData(L *lua.LState) int {
	label, text, err := f.mod.set.Find(L.CheckString(1))
	if err != nil {
		dialect.Raise(L, err)
	}
	var raw any
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	if err := json.Unmarshal(text, &raw); err != nil {
		problem := report.Problem{File: label, Message: "this is not JSON: " + err.Error()}
		if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
			problem.Line = 1 + bytes.Count(text[:bad.Offset], []byte("\n"))
		}
		dialect.Raise(L, problem)
	}
	L.Push(luadata.Writer{L: L}.Write(plain.FromJSON(raw)))
	return 1
}

var testMatchKeys = []string{"seed", "seats", "options", "start", "give", "state"}

// newMatch returns a list of players for a hotdeck.TestMatch.
func (f *testFile) newMatch(L *lua.LState) int {
	m, err := f.arrange(L.CheckTable(1))
	if err != nil {
		player.RaiseText(L, err)
	}
	edit := func(L *lua.LState) int {
		if err := rules.Edit(m, L.CheckFunction(2)); err != nil {
			player.RaiseText(L, err)
		}
		return 0
	}
	players := L.NewTable()
	for seat := 1; seat <= m.Seats(); seat++ {
		players.Append(f.rules.loaded.Codec().Tester(m, seat, edit))
	}
	L.Push(players)
	return 1
}

func (f *testFile) arrange(table *lua.LTable) (*match.Match, error) {
	if f.rules == nil {
		return nil, fmt.Errorf("%s %w", f.mod.Name(), ErrNoRules)
	}
	setup, err := luadata.Reader{}.ReadTable("t:match", table)
	if err != nil {
		return nil, err
	}
	for name := range setup.Named() {
		if !slices.Contains(testMatchKeys, name) {
			return nil, fmt.Errorf("t:match has unknown key %q%s", name, report.Hint(name, testMatchKeys))
		}
	}
	options := attended(matchOptionsOf(setup), f.rules.loaded.Spec().MaxSeats)
	options.Seed = cmp.Or(options.Seed, testSeed)
	m, err := f.rules.NewMatch(options)
	if start := setup.Text("start"); err == nil && start != "" {
		err = rules.Start(m, start)
	}
	gifts, _ := setup.Get("give").(*plain.Table)
	for zone, listed := range gifts.Named() {
		list, ok := listed.(*plain.Table)
		if !ok {
			list = plain.List(listed)
		}
		if err == nil {
			err = rules.Give(m, zone, luadata.Writer{L: f.state.L}.WriteTable(list))
		}
	}
	return m, err
}
