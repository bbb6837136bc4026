package main

import (
	"cmp"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this binary on the PATH as "runner", for scripts and for exec.Command alike.
func TestMain(m *testing.M) {
	testscript.Main(awayFromHome{m}, map[string]func(){"runner": main})
}

// awayFromHome runs the tests with a folder of their own in place of the user's saves.
type awayFromHome struct{ *testing.M }

// dataVariable names the environment variable that says where saves go.
func dataVariable() string {
	return cmp.Or(map[string]string{"windows": "AppData", "darwin": "HOME"}[runtime.GOOS], "XDG_DATA_HOME")
}

func (m awayFromHome) Run() int {
	dir, err := os.MkdirTemp("", "hotdeck-saves")
	if err == nil {
		err = os.Setenv(dataVariable(), dir)
	}
	if err != nil {
		log.Print(err)
		return 1
	}
	defer func() { _ = os.RemoveAll(dir) }() // the system clears what is left
	return m.M.Run()
}

func TestScripts(t *testing.T) {
	mods, err := filepath.Abs("../../mods")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus, "zip": zipFolder},
		Setup: func(env *testscript.Env) error {
			env.Setenv("MODS", mods)
			env.Setenv(dataVariable(), filepath.Join(env.WorkDir, ".data"))
			return nil
		},
	})
}

// expectStatus implements "status N PROGRAM ARGS...", an exec that must exit with status N.
func expectStatus(ts *testscript.TestScript, _ bool, args []string) {
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	got := 0
	err = ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if got != want {
		ts.Fatalf("exit status %d, want %d", got, want)
	}
}
