package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/vector"
)

const (
	frameRate  = 20
	frameDelay = 100 / frameRate // in hundredths of a second
	// longestScore is how many seconds a hand may take to score.
	longestScore = 10
)

// film is the frames so far, and the two things that they show.
type film struct {
	game    *game
	editor  *editor
	pointer image.Point // in the game's window
	frames  []*image.RGBA
}

func (f *film) story() {
	g, e := f.game, f.editor
	for g.ask("stage.seek()") == "false" {
		g.do("wait 1")
	}
	g.do("wait 60\neval stage.select()")
	f.pointer = g.place("stage.joker()")
	g.do("move %d %d\nwait 60", f.pointer.X, f.pointer.Y)
	before := g.ask("stage.text()")

	e.caption = "Mid-hand. Change a joker's file…"
	g.fail(e.selectAfter("config = { gain = ", "1"))
	f.hold(1.4)
	for _, digit := range "25" {
		e.insert(string(digit))
		f.hold(0.35)
	}
	f.hold(0.3)

	e.caption = "Save. New rule, and it keeps its Mult."
	g.fail(e.save())
	g.do("reload")
	f.hold(2.3)
	if got, want := g.ask("stage.text()"), strings.Replace(before, "+1 ", "+25 ", 1); got != want {
		g.fail(fmt.Errorf("after the edit the joker says %q, want %q", got, want))
	}

	e.caption = "The same hand scores by the new rule."
	f.glide(g.place("stage.play_button()"), 0.5)
	g.do("click %d %d", f.pointer.X, f.pointer.Y)
	f.hold(0.5)
	f.glide(g.place("stage.joker()").Add(image.Pt(0, 90)), 0.5)
	for i := 0; i < longestScore*frameRate && g.ask("stage.busy()") == "true"; i++ {
		f.shoot()
	}
	f.glide(g.place("stage.joker()"), 0.25)
	f.hold(1.6)
}

func (f *film) hold(seconds float64) { f.glide(f.pointer, seconds) }

// glide moves the pointer as a hand does, slowly at each end.
func (f *film) glide(to image.Point, seconds float64) {
	from, frames := f.pointer, math.Round(seconds*frameRate)
	for frame := 1.0; frame <= frames; frame++ {
		part := (1 - math.Cos(math.Pi*frame/frames)) / 2
		f.pointer = from.Add(to.Sub(from).Mul(int(1000 * part)).Div(1000))
		f.shoot()
	}
}

func (f *film) shoot() {
	f.game.do("move %d %d\nwait %d", f.pointer.X, f.pointer.Y, 60/frameRate)
	frame := image.NewRGBA(image.Rect(0, 0, editorWidth+gameWidth, gameHeight))
	f.editor.draw(frame)
	window := image.Rect(editorWidth, 0, editorWidth+gameWidth, gameHeight)
	draw.Draw(frame, window, f.game.screenshot(), image.Point{}, draw.Src)
	drawPointer(frame, window.Min.Add(f.pointer))
	f.frames = append(f.frames, frame)
}

// drawPointer adds the arrow that a screenshot lacks.
func drawPointer(frame *image.RGBA, tip image.Point) {
	const size = 24
	arrow := image.NewRGBA(image.Rect(0, 0, size, size))
	for _, layer := range []struct {
		colour  color.Color
		corners [][2]float32
	}{
		{color.Black, [][2]float32{{0, 0}, {0, 22}, {6, 16.5}, {16, 16}}},
		{color.White, [][2]float32{{1.5, 3.6}, {1.5, 18.6}, {5.4, 15}, {12.5, 14.6}}},
	} {
		shape := vector.NewRasterizer(size, size)
		shape.MoveTo(layer.corners[0][0], layer.corners[0][1])
		for _, corner := range layer.corners[1:] {
			shape.LineTo(corner[0], corner[1])
		}
		shape.ClosePath()
		shape.Draw(arrow, arrow.Rect, image.NewUniform(layer.colour), image.Point{})
	}
	draw.Draw(frame, arrow.Rect.Add(tip), arrow, image.Point{}, draw.Over)
}
