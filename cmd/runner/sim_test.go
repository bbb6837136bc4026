package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"hotdeck/internal/testenv"
)

// diceGame returns the path of a game that takes no time to play.
func diceGame(t testing.TB) string {
	t.Helper()
	dir, err := filepath.Abs("testdata/dice")
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestSimScripts(t *testing.T) {
	dice := diceGame(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/sim", RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": expectStatus, "zip": zipFolder, "edit": replaceInFile, "capture": captureOutput, "empty": expectEmptyFolder,
		},
		Setup: func(env *testscript.Env) error {
			env.Setenv("DICE", dice)
			env.Setenv(dataVariable(), filepath.Join(env.WorkDir, ".data"))
			return nil
		},
	})
}

// replaceInFile implements "edit FILE OLD NEW".
func replaceInFile(ts *testscript.TestScript, _ bool, args []string) {
	before, after, found := strings.Cut(ts.ReadFile(args[0]), args[1])
	if !found {
		ts.Fatalf("%s has no %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+args[2]+after), 0o644))
}

// captureOutput implements "capture VARIABLE PATTERN", which keeps the pattern's group from what the last program wrote.
func captureOutput(ts *testscript.TestScript, _ bool, args []string) {
	found := regexp.MustCompile(args[1]).FindStringSubmatch(ts.ReadFile("stdout") + ts.ReadFile("stderr"))
	if found == nil {
		ts.Fatalf("nothing matches %s", args[1])
	}
	ts.Setenv(args[0], found[1])
}

// expectEmptyFolder implements "empty DIR".
func expectEmptyFolder(ts *testscript.TestScript, _ bool, args []string) {
	if entries, err := os.ReadDir(ts.MkAbs(args[0])); err != nil || len(entries) > 0 {
		ts.Fatalf("%s has %v, %v", args[0], entries, err)
	}
}

// simIn runs runner sim in a folder, and returns its standard output.
func simIn(t *testing.T, dir string, wantStatus int, args ...string) string {
	t.Helper()
	command := exec.Command("runner", append([]string{"sim"}, args...)...)
	var stderr bytes.Buffer
	command.Dir, command.Stderr = dir, &stderr
	output, err := command.Output()
	if command.ProcessState.ExitCode() != wantStatus {
		t.Fatalf("%v: %v\n%s", args, err, &stderr)
	}
	return string(output)
}

func textOfFile(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestTheManualsRecipeForGNUParallelEqualsOneRun(t *testing.T) {
	t.Parallel()
	testenv.Need(t, "parallel")
	recipe := regexp.MustCompile("(?s)```sh\n(parallel .*?)```").FindStringSubmatch(textOfFile(t, "../../docs/balance.md"))
	if recipe == nil {
		t.Fatal("the manual has no recipe")
	}
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "mygame"), os.DirFS(diceGame(t))); err != nil {
		t.Fatal(err)
	}
	shell := exec.Command(testenv.Need(t, "sh"), "-ec", recipe[1])
	shell.Dir, shell.Env, shell.Stderr = dir, append(os.Environ(), "PARALLEL_HOME="+t.TempDir()), t.Output()
	merged, err := shell.Output()
	if err != nil {
		t.Fatal(err)
	}
	if one := simIn(t, dir, 0, "mygame", "--runs", "1000", "--report", "one.html"); string(merged) != one {
		t.Errorf("the recipe printed\n%s\nand one run\n%s", merged, one)
	}
	if textOfFile(t, dir, "balance.html") != textOfFile(t, dir, "one.html") {
		t.Error("the pages differ")
	}
}

func TestTheProgressLine(t *testing.T) {
	for done, want := range map[int]string{
		0:   "[------------------------] 0/400",
		100: "[######------------------] 100/400  2.5 runs/s  2m0s left",
	} {
		if got := progressLine(done, 400, 40*time.Second); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
