package dialect_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	lua "github.com/yuin/gopher-lua"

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

// Each NAME.lua must print NAME.out, which is what LuaJIT printed.
func TestCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/cases/*.lua")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		stem := strings.TrimSuffix(path, ".lua")
		t.Run(filepath.Base(stem), func(t *testing.T) {
			h := newHost(t)
			if err := h.run(read(t, path)); err != nil {
				t.Error(err)
			}
			if diff := cmp.Diff(read(t, stem+".out"), h.out.String()); diff != "" {
				t.Errorf("output (-want +got):\n%s", diff)
			}
		})
	}
}
