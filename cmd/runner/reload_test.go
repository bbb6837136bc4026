package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// prompted is a runner that takes its script from a pipe, so that files can be edited between two commands.
type prompted struct {
	*testing.T
	script io.WriteCloser
	lines  *bufio.Scanner
	// finish ends the script, and returns what the runner wrote to standard error.
	finish func() string
}

func prompt(s screen, args ...string) *prompted {
	s.Helper()
	var stderr strings.Builder
	command := s.command("runner", append([]string{"--script", "-", "--save-dir", s.TempDir()}, args...)...)
	command.Stderr = &stderr
	script, err := command.StdinPipe()
	check(s, err)
	stdout, err := command.StdoutPipe()
	check(s, err)
	check(s, command.Start())
	return &prompted{T: s.T, script: script, lines: bufio.NewScanner(stdout), finish: func() string {
		if err := errors.Join(script.Close(), command.Wait()); err != nil {
			s.Fatalf("%v\n%s", err, &stderr)
		}
		return stderr.String()
	}}
}

// do returns what the game has printed by the end of the commands.
func (p *prompted) do(commands ...string) (printed string) {
	p.Helper()
	const done = "(done)"
	fmt.Fprintf(p.script, "%s\neval %q\n", strings.Join(commands, "\n"), done)
	for p.lines.Scan() {
		if p.lines.Text() == done {
			return printed
		}
		printed += p.lines.Text() + "\n"
	}
	p.Fatalf("the run ended early, after %q\n%s", printed, p.finish())
	return ""
}

// overlay copies a folder over the game, and removes the files that its DELETE lists.
func overlay(t *testing.T, game, from string) {
	t.Helper()
	check(t, fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return errors.Join(err, os.MkdirAll(filepath.Join(game, name), 0o755))
		}
		content, err := os.ReadFile(filepath.Join(from, name))
		if err != nil || name != "DELETE" {
			return errors.Join(err, os.WriteFile(filepath.Join(game, name), content, 0o644))
		}
		for gone := range strings.FieldsSeq(string(content)) {
			err = errors.Join(err, os.Remove(filepath.Join(game, gone)))
		}
		return err
	}))
}

// playScenario follows testdata/reload/README.md.
func playScenario(t *testing.T, dir string) (printed, said string) {
	game := filepath.Join(t.TempDir(), "my 游戏")
	overlay(t, game, filepath.Join(dir, "before"))
	run := prompt(screen{t, os.Environ()}, "--headless", game)
	printed = run.do("wait 2")
	edits, _ := filepath.Glob(filepath.Join(dir, "after*"))
	for _, edit := range edits {
		overlay(t, game, edit)
		printed += run.do("reload", "wait 2")
	}
	return printed, run.finish()
}

func TestReloadScenarios(t *testing.T) {
	scenarios, _ := filepath.Glob("testdata/reload/[0-9]*")
	if len(scenarios) == 0 {
		t.Fatal("there are no scenarios")
	}
	for _, dir := range scenarios {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			want, err := os.ReadFile(filepath.Join(dir, "expected.txt"))
			check(t, err)
			printed, said := playScenario(t, dir)
			if diff := cmp.Diff(string(want), printed); diff != "" {
				t.Errorf("(-want +got):\n%s\n%s", diff, said)
			}
		})
	}
}

func TestReloadBeyondItsLimits(t *testing.T) {
	for name, want := range map[string]string{
		"42-suspended-logic-edited":  "script.lua:3: a call of this function is under way, and will finish on the old code",
		"52-serial-numbers-shifted":  "Reloaded items.lua",
		"53-uncaptured-parameter":    `labels.lua:2: functions made here before the edit keep their old code, as they never captured "rank"`,
		"57-constant-copied-in-play": "Reloaded defs.lua",
	} {
		t.Run(name, func(t *testing.T) {
			printed, said := playScenario(t, filepath.Join("testdata/reload/beyond", name))
			if strings.Count(printed, "\n") != 4 || !strings.Contains(said, want) {
				t.Errorf("the game printed:\n%sand the runner said:\n%s", printed, said)
			}
		})
	}
}
