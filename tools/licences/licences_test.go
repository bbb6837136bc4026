package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hotdeck/internal/build"
	"hotdeck/internal/licences"
)

func TestNoticesAreThoseOfTheLinkedModules(t *testing.T) {
	notices, err := gather(t.Context(), build.Source{Dir: "../.."})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(licences.Notices(), render(notices)); diff != "" {
		t.Errorf("run go generate ./internal/licences:\n%s", diff)
	}
}

func TestNoticesReachEveryTargetAndTheFonts(t *testing.T) {
	for _, want := range []string{
		"The Hotdeck authors", "The Go Authors",
		"ebitengine/hideconsole", "jfreymuth/pulse", // linked only on Windows, and never there
		"Bitstream Vera", "Baekmuk", "TakWolf", "SIL OPEN FONT LICENSE", "SDL_GameControllerDB",
	} {
		if !strings.Contains(licences.Notices(), want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func TestModuleWithUnreadTermsStopsTheTool(t *testing.T) {
	bare := module{version: "v1.0.0", dir: t.TempDir()}
	if _, err := bare.notices("example.com/bare"); err == nil || !strings.Contains(err.Error(), "no licence file") {
		t.Errorf("a module with no licence gives %v", err)
	}
	font := module{version: "v1.0.0", dir: t.TempDir(), embeds: true}
	if err := os.WriteFile(filepath.Join(font.dir, "LICENSE"), []byte("Free."), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := font.notices("example.com/font"); err == nil || !strings.Contains(err.Error(), "embeds data") {
		t.Errorf("a module with unknown data gives %v", err)
	}
}
