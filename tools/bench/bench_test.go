package main

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheCommandKnowsEveryBenchmark(t *testing.T) {
	known, inTree := []string{runner + " " + profileWork}, []string{}
	for _, b := range benchmarks {
		known = append(known, b.folder+" "+b.function())
	}
	root, declaration := os.DirFS("../.."), regexp.MustCompile(`(?m)^func Benchmark(\w*)\(`)
	err := fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && file != "." && entry.IsDir() && (entry.Name() == "testdata" || entry.Name()[0] == '.') {
			return fs.SkipDir
		} else if err != nil || !strings.HasSuffix(file, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, file)
		for _, found := range declaration.FindAllSubmatch(source, -1) {
			inTree = append(inTree, path.Dir(file)+" "+string(found[1]))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(known)
	slices.Sort(inTree)
	if diff := cmp.Diff(inTree, slices.Compact(known)); diff != "" {
		t.Errorf("catalogue.go does not match the Benchmark functions (-tree +catalogue):\n%s", diff)
	}
}

func TestThePageHasEveryFigureOnce(t *testing.T) {
	page, err := os.ReadFile("../../" + pagePath)
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range benchmarks {
		for _, f := range b.figures {
			if count := bytes.Count(page, []byte("\n| "+f.label+" |")); count != 1 {
				t.Errorf("%q has %d rows; run go run ./tools/bench -write %s", f.label, count, b.name)
			}
		}
	}
}

const sample output = `goos: linux
cpu: Some Chip
BenchmarkRace
BenchmarkRace/100-laps
BenchmarkRace/100-laps-2         	       3	        61.25 ms	     12345 laps/s
BenchmarkRace/slow
BenchmarkRace/slow         	       3	        90.00 ms
BenchmarkRace/peer
    speed_test.go:48: luajit is not installed
--- SKIP: BenchmarkRace/peer
PASS
`

func TestFiguresAreReadFromTheOutput(t *testing.T) {
	b := benchmark{name: "Race", count: 3, figures: []figure{
		{"100-laps", "a", "{ms} ms, {laps/s}", atMost(60)},
		{"100-laps", "b", "{laps/s}", atLeast(5000)},
		{"", "c", "{ms}", atLeast(100)},
		{"peer", "d", "{ms}", atLeast(1)},
		{"slow", "e", "{laps/s}", goal{}},
	}}
	want := []row{
		{"a", "61.2 ms, 12,300", "≤ 60", "Race/100-laps ×3", true, true},
		{"b", "12,300", "≥ 5,000", "Race/100-laps ×3", true, false},
		{"c", "90", "≥ 100", "Race ×3", true, true},
		{"d", "skipped: luajit is not installed", "≥ 1", "Race/peer ×3", false, false},
		{"e", unreported, "", "Race/slow ×3", false, false},
	}
	if diff := cmp.Diff(want, b.rows(sample, nil, true), cmp.AllowUnexported(row{})); diff != "" {
		t.Error(diff)
	}
	if r := b.rows(sample, errors.New("an action was lost"), true)[0]; r.ran {
		t.Errorf("a run that failed gave the figure %q", r.measured)
	}
}

func TestWritingChangesOnlyTheRowsThatRan(t *testing.T) {
	first, second := benchmarks[0].figures[0].label, benchmarks[1].figures[0].label
	page := "Before\n" + tablesStart + tablesEnd + "After\n"
	write := func(machine string, rows ...row) {
		t.Helper()
		var err error
		if page, err = withRows(page, machine, rows); err != nil {
			t.Fatal(err)
		}
	}
	write("mine", row{label: first, measured: "one", goal: "≤ 1", ran: true, short: true})
	write("mine", row{label: first, measured: "skipped"}, row{label: second, measured: "two", ran: true})
	for _, want := range []string{"Before\n", first + " | one | ≤ 1, **short** |", second + " | two |", "After\n"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q:\n%s", want, page)
		}
	}
	if write("yours"); !strings.Contains(page, first+" | not measured |") {
		t.Errorf("one machine's figure stands under another's name:\n%s", page)
	}
}

func TestLongBenchmarksRunOnlyWhenAskedFor(t *testing.T) {
	for call, want := range map[string][]string{
		"tetris":        {"TetrisFrame"},
		"hour/duel lua": {"BesideLua/lua5.1", "BesideLua/luajit", "Hour/duel"},
		"Matches":       {"Matches/paced", "Matches/flat-out"},
		"nonesuch":      nil,
	} {
		chosen, err := choose(strings.Fields(call), false)
		var got []string
		for _, b := range chosen {
			got = append(got, b.name)
		}
		if !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s chose %v, want %v: %v", call, got, want, err)
		}
	}
	if all, _ := choose(nil, false); slices.ContainsFunc(all, func(b benchmark) bool { return b.long }) {
		t.Error("a long one runs by default")
	}
}

func TestABenchmarkIsBuiltRunAndPrinted(t *testing.T) {
	t.Setenv("GOFLAGS", os.Getenv("GOFLAGS")+" -pgo=off")
	var table strings.Builder
	if err := (options{names: []string{"Translate"}, count: 1}).run(&table, io.Discard); err != nil {
		t.Fatal(err)
	}
	if !regexp.MustCompile(`Translating a shader +[\d.,]+ µs`).MatchString(table.String()) {
		t.Errorf("it printed:\n%s", &table)
	}
}
