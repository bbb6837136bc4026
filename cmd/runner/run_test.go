package main

import (
	"bufio"
	"context"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"hotdeck/internal/testenv"
)

// screen is an X display on which a test runs programs.
type screen struct {
	*testing.T
	env []string
}

func newScreen(t *testing.T) screen {
	return screen{t, append(os.Environ(), "DISPLAY="+testenv.Display(t), "XDG_DATA_HOME="+t.TempDir())}
}

func (s screen) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(s.Context(), time.Minute)
	s.Cleanup(cancel)
	command := exec.CommandContext(ctx, program, args...)
	command.Env = s.env
	return command
}

// run returns what a program writes to both streams.
func (s screen) run(program string, args ...string) string {
	s.Helper()
	output, err := s.command(program, args...).CombinedOutput()
	if err != nil {
		s.Fatalf("%s: %v\n%s", program, err, output)
	}
	return string(output)
}

// want.txt is the output of "love testdata/pixels" under LÖVE 11.4. GPUs may round a value either way.
func TestWindowDrawsThePixelsThatLoveDraws(t *testing.T) {
	stored, err := os.ReadFile("testdata/pixels/want.txt")
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Split(string(stored), "\n")
	got := strings.Split(newScreen(t).run("runner", "--frames", "9", "testdata/pixels"), "\n")
	if len(got) != len(want) {
		t.Fatalf("got %d lines, want %d:\n%s", len(got), len(want), strings.Join(got, "\n"))
	}
	for i := range want {
		if !nearlyEqual(strings.Fields(got[i]), strings.Fields(want[i])) {
			t.Errorf("\n got: %s\nwant: %s", got[i], want[i])
		}
	}
}

func nearlyEqual(got, want []string) bool {
	for i := range min(len(got), len(want)) {
		a, errA := strconv.Atoi(got[i])
		b, errB := strconv.Atoi(want[i])
		if got[i] != want[i] && (errA != nil || errB != nil || max(a-b, b-a) > 1) {
			return false
		}
	}
	return len(got) == len(want)
}

func TestWindowScreenshot(t *testing.T) {
	dir := t.TempDir()
	script, shot := filepath.Join(dir, "script"), filepath.Join(dir, "shot.png")
	if err := os.WriteFile(script, []byte("click 100 50\nwait 120\nscreenshot "+shot), 0o600); err != nil {
		t.Fatal(err)
	}
	if output := newScreen(t).run("runner", "--script", script, "testdata/echo"); strings.Contains(output, "ALSA") {
		t.Errorf("the sound driver made noise:\n%s", output)
	}
	file, err := os.Open(shot)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	if size := picture.Bounds().Size(); size.X != 320 || size.Y != 240 {
		t.Errorf("the size is %v, want 320x240", size)
	}
	red, blue := color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}
	if inside, outside := picture.At(100, 50), picture.At(99, 50); inside != red || outside != blue {
		t.Errorf("the mark is %v beside %v, want red beside blue", inside, outside)
	}
}

func TestWindowHearsARealKeyboardAndMouse(t *testing.T) {
	xdotool, s := testenv.Need(t, "xdotool"), newScreen(t)
	game := s.command("runner", "testdata/echo")
	stdout, err := game.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	game.Stderr = os.Stderr
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(stdout)
	expect := func(wanted ...string) {
		t.Helper()
		for _, want := range wanted {
			for lines.Text() != want {
				if !lines.Scan() {
					t.Fatalf("the game never printed %q", want)
				}
			}
		}
	}
	expect("drawn")
	window := strings.TrimSpace(s.run(xdotool, "search", "--sync", "--onlyvisible", "--name", "^Echo$"))
	act := func(words string) { s.run(xdotool, strings.Fields(strings.ReplaceAll(words, "WINDOW", window))...) }

	act("windowfocus --sync WINDOW mousemove --window WINDOW 30 40 click 3")
	expect("mousepressed 30 40 2 false 1", "mousereleased 30 40 2 false 1")
	act("click 4")
	expect("wheelmoved 0 1")
	act("key shift+a")
	expect("keypressed lshift lshift false", "keypressed a a false", "textinput A", "keyreleased a a")
	act("key Return")
	expect("keypressed return return false")
	act("windowsize WINDOW 400 300")
	expect("resize 400 300")

	// Ctrl-C works while a callback is stuck.
	act("key F1")
	expect("keypressed f1 f1 false")
	if err := game.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := game.Wait(); game.ProcessState.ExitCode() != 1 {
		t.Errorf("the game ended with %v, want status 1", err)
	}
}
