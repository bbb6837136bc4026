package main

import (
	"bufio"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/internal/testenv"
)

func TestWindowKeepsTheLastWholeFrame(t *testing.T) {
	xdotool, grab, s := testenv.Need(t, "xdotool"), testenv.Need(t, "import"), newScreen(t)
	game := s.command("runner", "testdata/slowframe")
	stdout, err := game.StdoutPipe()
	check(t, err)
	check(t, game.Start())
	t.Cleanup(func() { _ = game.Wait() }) // the test's context has ended it
	if line, err := bufio.NewReader(stdout).ReadString('\n'); line != "stalled\n" {
		t.Fatalf("the game printed %q: %v", line, err)
	}
	window := strings.TrimSpace(s.run(xdotool, "search", "--sync", "--onlyvisible", "--name", "^Slow frame$"))
	shot := filepath.Join(t.TempDir(), "shot.png")
	s.run(grab, "-window", window, shot)
	picture := loadPicture(t, shot)
	red, blue := color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 255, A: 255}
	if left, right := picture.NRGBAAt(31, 9), picture.NRGBAAt(32, 9); left != red || right != blue {
		t.Errorf("the window shows %v beside %v, want red beside blue", left, right)
	}
}
