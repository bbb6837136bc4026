package terminal_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"hotdeck/internal/terminal"
	"hotdeck/internal/testenv"
)

func TestColumnsAlignByTheRoomThatTextTakes(t *testing.T) {
	got := terminal.Columns([][]string{{"山谷", "1", "x"}, {"e\u0301\tb", "22", ""}, {"a last cell"}, {}})
	if want := []string{"山谷  1   x", "e\u0301 b   22", "a last cell", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAShellReadsACommandBack(t *testing.T) {
	words := []string{"a b", "it's", `"$HOME"`, "*", "~", "山谷", `\`, "`x`", "=a", "#", "a;b", "!", "", "a.b=1,2"}
	got, err := exec.Command(testenv.Need(t, "sh"), "-c", terminal.Command(append([]string{"printf", "%s|"}, words...)...)).Output()
	if want := strings.Join(words, "|") + "|"; string(got) != want {
		t.Errorf("got %s, %v, want %s", got, err, want)
	}
}
