package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"hotdeck/internal/build"
)

var native = build.Target{OS: runtime.GOOS, Arch: runtime.GOARCH}

// tinySource stands in for Hotdeck's, which .ci/run releases in full.
func tinySource(t *testing.T, program string) build.Source {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, fstest.MapFS{
		"go.mod":             {Data: []byte("module hotdeck\n")},
		"cmd/runner/main.go": {Data: []byte(program)},
		"cmd/web/main.go":    {Data: []byte(program)},
		"LICENSE":            {}, "README.md": {}, "docs/install.md": {}, "docs/.install.md.swp": {},
	}))
	return build.Source{Dir: dir}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTwoCheckoutsGiveTheSameRelease(t *testing.T) {
	var sums [2]string
	var dir string
	for i := range sums {
		dir = t.TempDir()
		r := release{tinySource(t, "package main; func main() {}"), true, io.Discard, io.Discard}
		must(t, r.write(t.Context(), dir, []build.Target{native, build.Web}))
		text, err := os.ReadFile(filepath.Join(dir, sumsFile))
		must(t, err)
		sums[i] = string(text)
	}
	if sums[0] != sums[1] {
		t.Errorf("the sums differ:\n%s\n%s", sums[0], sums[1])
	}

	data, err := os.ReadFile(filepath.Join(dir, "hotdeck-web.zip"))
	must(t, err)
	if line := fmt.Sprintf("%x  hotdeck-web.zip\n", sha256.Sum256(data)); !strings.HasSuffix(sums[1], line) {
		t.Errorf("%s lacks %s", sums[1], line)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	var names []string
	for _, f := range archive.File {
		names = append(names, strings.TrimPrefix(f.Name, "hotdeck-web/"))
	}
	if want := []string{"hotdeck.wasm", "NOTICES.txt", "wasm_exec.js", "LICENSE", "README.md", "docs/install.md"}; !slices.Equal(names, want) {
		t.Errorf("the web archive holds %v, want %v", names, want)
	}
}

func TestUnpackedProgramCanBeRun(t *testing.T) {
	archive, err := pack(build.Target{OS: "darwin", Arch: "arm64"}, []file{{"runner", []byte("code"), true}})
	must(t, err)
	plain, err := gzip.NewReader(bytes.NewReader(archive.data))
	must(t, err)
	header, err := tar.NewReader(plain).Next()
	must(t, err)
	got := fmt.Sprintln(archive.name, header.Name, fs.FileMode(header.Mode), header.Size)
	if want := "hotdeck-darwin-arm64.tar.gz hotdeck-darwin-arm64/runner -rwxr-xr-x 4\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFailedBuildWritesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "dist")
	r := release{tinySource(t, "package main; func main() { missing() }"), true, io.Discard, io.Discard}
	err := r.write(t.Context(), dir, []build.Target{native})
	if err == nil || !strings.Contains(err.Error(), "undefined: missing") || !strings.Contains(err.Error(), native.String()) {
		t.Errorf("the error is %v", err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was made")
	}
}

func TestTargetsAreBuiltOnceEach(t *testing.T) {
	for names, want := range map[string]string{
		"":                      fmt.Sprint(build.Targets()),
		"web linux linux/arm64": "[linux-amd64 linux-arm64 web]",
		"macOS-arm64":           "[darwin-arm64]",
	} {
		c := command{Targets: strings.Fields(names)}
		if err := c.Validate(); err != nil || fmt.Sprint(c.targets) != want {
			t.Errorf("%q gives %v and %v, want %s", names, c.targets, err, want)
		}
	}
	if err := (&command{Targets: []string{"amiga"}}).Validate(); err == nil || !strings.Contains(err.Error(), "windows-arm64") {
		t.Errorf("an unknown target gives %v", err)
	}
}
