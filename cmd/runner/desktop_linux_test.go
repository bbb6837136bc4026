package main

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hotdeck/internal/testenv"
)

// desk is testdata/desk in a window that has the focus.
type desk struct {
	screen
	xdotool string
	lines   *bufio.Scanner
}

// openDesk runs the game with only the programs in bin to reach the clipboard with.
func openDesk(t *testing.T, bin string) desk {
	d := desk{xdotool: testenv.Need(t, "xdotool"), screen: newScreen(t)}
	game := d.command("runner", "testdata/desk")
	game.Env = append(game.Env, "PATH="+bin, "WAYLAND_DISPLAY=")
	stdout, err := game.StdoutPipe()
	if err == nil {
		err = game.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = game.Wait() }) // the test's context has killed it
	d.lines = bufio.NewScanner(stdout)
	d.expect("done", "start")
	d.act("search --sync --onlyvisible --name ^Desk$ windowfocus --sync mousemove --window %1 30 40")
	return d
}

func (d desk) act(words string) string {
	d.Helper()
	return d.run(d.xdotool, strings.Fields(words)...)
}

// next returns the rest of the next line that starts with a label.
func (d desk) next(label string) string {
	d.Helper()
	for d.lines.Scan() {
		if first, rest, _ := strings.Cut(d.lines.Text(), "\t"); first == label {
			return rest
		}
	}
	d.Fatalf("the game never printed %s", label)
	return ""
}

func (d desk) expect(label, want string) {
	d.Helper()
	if got := d.next(label); got != want {
		d.Fatalf("%s: got %q, want %q", label, got, want)
	}
}

// press waits until a key has had its effect, and checks the line that it prints, if any.
func (d desk) press(keys string, labelAndLine ...string) {
	d.Helper()
	d.act("key " + keys)
	if len(labelAndLine) > 0 {
		d.expect(labelAndLine[0], labelAndLine[1])
	}
	d.expect("done", strings.ToLower(keys[strings.LastIndex(keys, "+")+1:]))
}

func TestWindowReadsTheClipboardOnlyOnAPaste(t *testing.T) {
	bin := t.TempDir()
	const xclip = "#!/bin/sh\nif [ $1 = -in ]; then /bin/cat >\"$0.copied\"; else printf secret; fi\n"
	if err := os.WriteFile(filepath.Join(bin, "xclip"), []byte(xclip), 0o700); err != nil {
		t.Fatal(err)
	}
	d := openDesk(t, bin)
	d.press("v", "clipboard", "")
	// The game waits only a second for xclip, and a paste lasts as long, so a busy machine may need more tries.
	until := func(what string, try func() bool) {
		for deadline := time.Now().Add(time.Minute); !try(); {
			if time.Now().After(deadline) {
				t.Fatal(what + " never worked")
			}
		}
	}
	until("copying", func() bool {
		d.press("F1")
		copied, _ := os.ReadFile(filepath.Join(bin, "xclip.copied"))
		return string(copied) == "from the game"
	})
	d.press("v", "clipboard", "from the game")
	d.act("keydown ctrl")
	until("pasting", func() bool {
		d.act("key v")
		pasted := d.next("clipboard")
		d.expect("done", "v")
		return pasted == "secret"
	})
}

func TestWindowOnTheDesktop(t *testing.T) {
	d := openDesk(t, t.TempDir())
	d.press("F1")
	d.press("ctrl+v", "clipboard", "from the game") // there is no program to reach the desktop's with
	d.press("F4", "position", "100\t50\t1")

	d.press("F6")
	d.press("F2")
	if at := d.act("getmouselocation"); !strings.HasPrefix(at, "x:300 y:150 ") {
		t.Errorf("the pointer is at %s, want 300, 150", at)
	}
	d.press("F3")
	d.act("mousemove_relative 7 9")
	d.expect("relative", "7\t9")
	d.press("F3")
	d.press("F7")

	for answer, want := range map[string]string{"key Return": "1", "mousemove 340 192 click 1": "2", "key Escape": "3"} {
		d.act("key F5")
		d.expect("asking", "")
		d.act(answer)
		d.expect("answer", want)
		d.expect("done", "f5")
	}
	d.press("F8")
}
