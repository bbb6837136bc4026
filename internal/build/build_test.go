package build

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestFindSource(t *testing.T) {
	root := t.TempDir()
	if err := os.CopyFS(root, fstest.MapFS{
		"one/go.mod":           {Data: []byte("module hotdeck\r\n\r\ngo 1.26\r\n")},
		"one/mods/mine/go.mod": {Data: []byte("module mine\nrequire hotdeck v0.0.0\n")},
		"two/go.mod":           {Data: []byte("module hotdeck\n")},
		"other/go.mod":         {Data: []byte("module hotdeck-tools\n")},
	}); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ working, variable, named, want, wantError string }{
		"around the working folder": {working: "one/mods/mine", want: "one"},
		"the variable wins":         {working: "one", variable: "../two", want: "two"},
		"a name wins":               {working: "other", variable: "../two", named: "../one", want: "one"},
		"none":                      {working: "other", wantError: SourceVariable},
		"a wrong name":              {working: "one", named: "mods", wantError: "mods is not the source"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(filepath.Join(root, c.working))
			t.Setenv(SourceVariable, c.variable)
			source, err := FindSource(c.named)
			if c.wantError != "" {
				if err == nil || !strings.Contains(err.Error(), c.wantError) {
					t.Errorf("the error is %v, want one with %q", err, c.wantError)
				}
			} else if err != nil || filepath.Base(source.Dir) != c.want {
				t.Errorf("got %v and %v, want %s", source, err, c.want)
			}
		})
	}
}

func TestRuntimeNeedsGo(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := (Source{t.TempDir()}).Runtime(t.Context(), Web); !errors.Is(err, ErrNoGo) {
		t.Errorf("the error is %v", err)
	}
}
