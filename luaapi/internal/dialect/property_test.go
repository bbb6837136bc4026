package dialect_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"hotdeck/internal/testenv"
)

var (
	firstSeed = flag.Int("seed", 1, "the first seed of the random comparisons with LuaJIT")
	seeds     = flag.Int("seeds", 1, "how many seeds they try")
)

func eachSeed(t *testing.T, test func(t *testing.T, seed int)) {
	for seed := *firstSeed; seed < *firstSeed+*seeds && !t.Failed(); seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { test(t, seed) })
	}
}

// compareWithLuaJIT runs a folder's main.lua as a game and in LuaJIT. explain may say what printed a line.
func compareWithLuaJIT(t *testing.T, folder string, explain func(line int) string, args ...string) {
	t.Helper()
	command := exec.Command(testenv.Need(t, "luajit"), append([]string{"-joff", "main.lua"}, args...)...)
	command.Dir, command.Env = folder, append(os.Environ(), "LUA_PATH=?.lua;?/init.lua", "LUA_CPATH=")
	output, err := command.CombinedOutput()
	if err != nil || len(output) == 0 {
		t.Fatalf("luajit: %v\n%s", err, output[max(0, len(output)-1000):])
	}
	printed, err := play(t, os.DirFS(folder), args...)
	if err != nil {
		t.Error(err)
	}
	want, got, faults := strings.Split(string(output), "\n"), strings.Split(printed, "\n"), 0
	for i := 0; i < min(len(want), len(got)) && faults < 8; i++ {
		if got[i] != want[i] {
			t.Errorf("line %d %s\n got %q\nwant %q", i+1, explain(i), got[i], want[i])
			faults++
		}
	}
	if len(got) != len(want) {
		t.Errorf("printed %d lines, want %d", len(got), len(want))
	}
}

func unexplained(int) string { return "" }

// gameOf returns a folder with that main.lua.
func gameOf(t *testing.T, source string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "main.lua"), []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestRandomProgramsMatchLuaJIT(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed int) {
		g := generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
		var program strings.Builder
		trials := make([]string, 2000)
		for i := range trials {
			trials[i] = g.statement(i % 4)
			fmt.Fprintf(&program, "run [==["+trial+"]==]\n", trials[i])
		}
		compareWithLuaJIT(t, gameOf(t, prelude+program.String()), func(line int) string { return trials[min(line, len(trials)-1)] })
	})
}

func TestRandomLibraryCallsMatchLuaJIT(t *testing.T) {
	for _, topic := range []string{"patterns", "formats", "numbers", "strings", "tables", "bits", "dates"} {
		t.Run(topic, func(t *testing.T) {
			eachSeed(t, func(t *testing.T, seed int) {
				compareWithLuaJIT(t, "testdata/calls", unexplained, topic, strconv.Itoa(seed))
			})
		})
	}
}

// Each driver in testdata/libraries is run beside a copy of a library from Debian.
func TestOtherPeoplesLibrariesMatchLuaJIT(t *testing.T) {
	const installed = "/usr/share/lua/5.1"
	for name, pattern := range map[string]string{
		"argparse": "argparse.lua", "dkjson": "dkjson.lua", "inspect": "inspect.lua", "penlight": "pl/*.lua",
	} {
		t.Run(name, func(t *testing.T) {
			paths, _ := filepath.Glob(filepath.Join(installed, pattern)) // the patterns are well formed
			if len(paths) == 0 && os.Getenv("CI") != "" {
				t.Fatalf("lua-%s is not installed, and CI must not skip this test", name)
			} else if len(paths) == 0 {
				t.Skipf("lua-%s is not installed", name)
			}
			folder := gameOf(t, read(t, "testdata/libraries/"+name+".lua"))
			for _, path := range paths {
				copied := filepath.Join(folder, strings.TrimPrefix(path, installed))
				if err := os.MkdirAll(filepath.Dir(copied), 0o755); err != nil {
					t.Fatal(err)
				}
				if err := os.WriteFile(copied, []byte(read(t, path)), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			compareWithLuaJIT(t, folder, unexplained)
		})
	}
}
