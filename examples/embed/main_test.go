package main

import (
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hotdeck/internal/testenv"
)

const root = "../.."

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// blocks returns the page's code in one language.
func blocks(t *testing.T, language string) (found []string) {
	t.Helper()
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(read(t, "docs/embedding.md"), -1) {
		found = append(found, block[1])
	}
	if found == nil {
		t.Fatalf("the page has no %s", language)
	}
	return found
}

func TestThePagesCommandsMakeAModuleThatLinksNoWindow(t *testing.T) {
	shell, dir := testenv.Need(t, "sh"), t.TempDir()
	checkout, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), shell, "-ec", blocks(t, "sh")[0])
	command.Dir = dir
	command.Env = append(command.Environ(), "HOTDECK="+checkout, "GOPROXY=off", "GOWORK=off")
	output, err := command.CombinedOutput()
	if want := blocks(t, "text")[0]; err != nil || string(output) != want {
		t.Fatalf("%v\n%s\nwant\n%s", err, output, want)
	}

	info, err := buildinfo.ReadFile(filepath.Join(dir, "stones", "stones"))
	if err != nil {
		t.Fatal(err)
	}
	var linked []string
	for _, module := range info.Deps {
		linked = append(linked, module.Path)
		if strings.Contains(module.Path, "ebiten") || strings.Contains(module.Path, "/oto") { // Ebitengine's own, and purego
			t.Errorf("it links %s", module.Path)
		}
	}
	if info.Main.Path != "stones" || !slices.Contains(linked, "hotdeck") {
		t.Errorf("the module %s links %v", info.Main.Path, linked)
	}
}

func TestThePagesCodeIsTakenFromCodeThatRuns(t *testing.T) {
	words := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	var sources string
	for _, name := range []string{"examples/embed/main.go", "luaapi/example_test.go", "luaapi/example_words_test.go", "luaapi/example_scriptable_test.go"} {
		sources += read(t, name)
	}
	for _, block := range slices.Concat(blocks(t, "go"), blocks(t, "lua")) {
		for part := range strings.SplitSeq(block, "\n\n") {
			if !strings.Contains(words(sources), words(part)) {
				t.Errorf("no example has:\n%s", part)
			}
		}
	}
}
