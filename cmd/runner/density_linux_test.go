package main

import (
	"bufio"
	"strings"
	"testing"

	"hotdeck/internal/testenv"
)

// openDense runs testdata/dense on a desktop with so many dots to an inch.
func openDense(t *testing.T, dpi string) desk {
	d := desk{xdotool: testenv.Need(t, "xdotool"), screen: newScreen(t)}
	d.run(testenv.Need(t, "xprop"), "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: "+dpi)
	game := d.command("runner", "testdata/dense")
	stdout, err := game.StdoutPipe()
	if err == nil {
		err = game.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = game.Wait() }) // the test's context has killed it
	d.lines = bufio.NewScanner(stdout)
	return d
}

const denseWindow = "search --sync --onlyvisible --name ^Dense$ "

func (d desk) expectAll(lines ...string) {
	d.Helper()
	for _, line := range lines {
		label, want, _ := strings.Cut(line, ": ")
		d.expect(label, want)
	}
}

// expectPointer checks where a click at the pixel 60, 80 lands, and the pixel to which the game moves the pointer.
func (d desk) expectPointer(click, pixel string) {
	d.Helper()
	d.act(denseWindow + "windowmove --sync 0 0 windowfocus --sync mousemove 60 80 click 1")
	d.expect("click", click+" "+click)
	d.press("F3")
	if at := d.act("getmouselocation"); !strings.HasPrefix(at, pixel+" ") {
		d.Errorf("the pointer is at %s, want %s", at, pixel)
	}
}

func TestWindowOnADenseMonitor(t *testing.T) {
	d := openDense(t, "192")
	d.expectAll("mode: 200 100 true true", "size: 200 100 400 200", "scale: 2 2 20 15", "made: 200 400 2 1", "screenshot: 400 200 600 20,40")
	d.expectPointer("30 40", "x:100 y:40")
	d.act(denseWindow + "windowsize 600 300")
	d.expect("resize", "300 150 600 300")

	d.act("key F1")
	d.expectAll("mode: 300 150 true false", "size: 600 300 600 300", "scale: 1 2 10 30", "made: 600 600 1 1", "screenshot: 600 300 150 10,20")
	d.expectPointer("60 80", "x:50 y:20")

	d.act("key F2")
	d.expectAll("mode: 300 150 false true", "size: 300 150 300 150", "scale: 1 1 10 30", "made: 300 300 1 1", "screenshot: 300 150 150 10,20")
	d.expectPointer("30 40", "x:100 y:40")
}

func TestWindowHasEveryPixelAtAFractionalScale(t *testing.T) {
	d := openDense(t, "144")
	d.expectAll("size: 200 100 300 150", "scale: 1.5 1.5 15 20", "screenshot: 300 150 315 15,30")
	d.expectPointer("40 53", "x:75 y:30")
	d.act(denseWindow + "windowsize 401 302")
	d.expect("resize", "267 201 401 302")
}
