package dialect_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi"
	"hotdeck/luaapi/internal/dialect"
)

// A host is a state with its output and its files at hand.
type host struct {
	*dialect.State
	out   strings.Builder
	files map[string]string
}

func newHost(t testing.TB) *host {
	h := &host{files: map[string]string{}}
	h.State = dialect.New(dialect.Options{Stdout: &h.out})
	h.SetSearcher(func(path string) (string, []byte, error) {
		if source, ok := h.files[path]; ok {
			return path, []byte(source), nil
		}
		return "", nil, fs.ErrNotExist
	})
	t.Cleanup(h.Close)
	return h
}

// run runs source as main.lua.
func (h *host) run(source string) error {
	fn, err := h.Load("main.lua", []byte(source))
	if err == nil {
		_, err = h.Call(fn)
	}
	return err
}

func (h *host) bind(name string, fn lua.LGFunction) { h.L.SetGlobal(name, h.L.NewFunction(fn)) }

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// play runs one frame of the game in files, and returns what it printed.
func play(t *testing.T, files fs.FS, args ...string) (string, error) {
	t.Helper()
	var printed strings.Builder
	mod, err := luaapi.OpenFS("game", files, luaapi.Options{Stdout: &printed})
	if err != nil {
		t.Fatal(err)
	}
	game, err := mod.NewGame(luaapi.GameOptions{Frames: 1, SaveDir: t.TempDir(), Args: args})
	if err != nil {
		t.Fatal(err)
	}
	_, err = game.Run(t.Context())
	return printed.String(), err
}

// eachCase plays each NAME.lua of a folder as a game's main.lua. NAME.out is what LÖVE printed for it.
func eachCase(t *testing.T, folder string, judge func(t *testing.T, name, fault string)) {
	paths, err := filepath.Glob("testdata/" + folder + "/*.lua")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		stem := strings.TrimSuffix(path, ".lua")
		t.Run(filepath.Base(stem), func(t *testing.T) {
			printed, err := play(t, fstest.MapFS{"main.lua": {Data: []byte(read(t, path))}})
			fault := cmp.Diff(read(t, stem+".out"), printed)
			if err != nil {
				fault += err.Error()
			}
			judge(t, filepath.Base(stem), fault)
		})
	}
}

func TestCases(t *testing.T) {
	eachCase(t, "cases", func(t *testing.T, _, fault string) {
		if fault != "" {
			t.Errorf("output (-want +got):\n%s", fault)
		}
	})
}

func TestManualLinksToEachCaseThatDiffers(t *testing.T) {
	manual := read(t, "../../../docs/lua.md")
	links := strings.Count(manual, "/testdata/optional/")
	eachCase(t, "optional", func(t *testing.T, name, fault string) {
		listed := strings.Contains(manual, "/testdata/optional/"+name+".lua")
		if listed {
			links--
		}
		if listed && fault == "" {
			t.Error("it passes, so take it out of docs/lua.md")
		} else if !listed && fault != "" {
			t.Errorf("docs/lua.md does not list this difference (-want +got):\n%s", fault)
		}
	})
	if links != 0 {
		t.Errorf("docs/lua.md links to %d cases that are not there", links)
	}
}
