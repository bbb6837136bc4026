package main

import (
	"bufio"
	"os"
	"strings"
	"testing"

	"hotdeck/internal/testenv"
)

func TestTheWorkbenchHearsRealKeys(t *testing.T) {
	xdotool, s := testenv.Need(t, "xdotool"), newScreen(t)
	game := s.command("runner", "testdata/echo")
	stdout, err := game.StdoutPipe()
	check(t, err)
	game.Stderr = os.Stderr
	check(t, game.Start())
	lines := bufio.NewScanner(stdout)
	next := func(want string) {
		t.Helper()
		if !lines.Scan() || lines.Text() != want {
			t.Fatalf("the game printed %q, want %q", lines.Text(), want)
		}
	}
	next("drawn")
	window := strings.TrimSpace(s.run(xdotool, "search", "--sync", "--onlyvisible", "--name", "^Echo$"))
	s.run(xdotool, "windowfocus", "--sync", window, "key", "F12")
	s.run(xdotool, "type", "--delay", "40", "print(6*7)")
	s.run(xdotool, "windowsize", window, "700", "400")
	next("resize 700 400") // so a frame has passed, and the game heard no key
	s.run(xdotool, "key", "Return")
	next("42")
	s.run(xdotool, "key", "--delay", "40", "Up", "Return")
	next("42")
	s.run(xdotool, "key", "--delay", "40", "F12", "Left")
	next("keypressed left left false")
	check(t, game.Process.Signal(os.Interrupt))
	check(t, game.Wait())
}
