package desktop

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/input"
)

var cursorShapes = map[input.Cursor]ebiten.CursorShapeType{
	input.Arrow: ebiten.CursorShapeDefault, input.IBeam: ebiten.CursorShapeText,
	input.Crosshair: ebiten.CursorShapeCrosshair, input.Hand: ebiten.CursorShapePointer,
	input.SizeWE: ebiten.CursorShapeEWResize, input.SizeNS: ebiten.CursorShapeNSResize,
	input.SizeNESW: ebiten.CursorShapeNESWResize, input.SizeNWSE: ebiten.CursorShapeNWSEResize,
	input.SizeAll: ebiten.CursorShapeMove, input.No: ebiten.CursorShapeNotAllowed,
}

// pointer follows the mouse. Ebitengine has no cursors of a game's own, and can hold the pointer
// only by hiding it, so in both cases the cursor is drawn over the frame.
type pointer struct {
	at     image.Point // where the game has it
	raw    image.Point // where Ebitengine last had it, which has no bounds while it is captive
	inside bool

	unitScale float64 // of the window

	hidden, grabbed, relative bool
	captive                   bool // as of the last read

	picture *image.NRGBA // nil for a system cursor
	hotSpot image.Point

	sprite, composite *ebiten.Image
}

// SetCursor implements input.Device.
func (w *Window) SetCursor(shape input.Cursor, visible bool) {
	ebiten.SetCursorShape(cursorShapes[shape])
	w.changePointer(func(p *pointer) { p.hidden = !visible; p.setPicture(nil, image.Point{}) })
}

// SetCursorPicture implements input.Desktop.
func (w *Window) SetCursorPicture(picture *image.NRGBA, hotSpot image.Point) {
	w.changePointer(func(p *pointer) { p.setPicture(picture, hotSpot) })
}

// HoldPointer implements input.Desktop.
func (w *Window) HoldPointer(grabbed, relative bool) {
	w.changePointer(func(p *pointer) { p.grabbed, p.relative = grabbed, relative })
}

// MovePointer implements input.Desktop.
func (w *Window) MovePointer(to image.Point) {
	w.ifOpen(func() {
		p := &w.events.pointer
		if p.at = to; !p.captive {
			p.warp()
		}
	})
}

func (w *Window) changePointer(change func(*pointer)) {
	if w.isOpen { // until then, nothing else looks at it
		w.turn.Lock()
		defer w.turn.Unlock()
	}
	p := &w.events.pointer
	change(p)
	switch {
	case p.grabbed || p.relative:
		ebiten.SetCursorMode(ebiten.CursorModeCaptured)
	case p.hidden || p.picture != nil:
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	default:
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}

func (p *pointer) setPicture(picture *image.NRGBA, hotSpot image.Point) {
	if p.sprite != nil {
		p.sprite.Deallocate()
	}
	p.picture, p.hotSpot, p.sprite = picture, hotSpot, nil
}

// warp brings the desktop's pointer to the game's, unless the player is at work in another window.
func (p *pointer) warp() {
	if monitor := ebiten.Monitor(); monitor != nil && p.at != p.raw && ebiten.IsFocused() {
		scale := func(n int) int { return int(math.Round(float64(n) * monitor.DeviceScaleFactor() / p.unitScale)) }
		shiftPointer(image.Pt(scale(p.at.X-p.raw.X), scale(p.at.Y-p.raw.Y)))
		p.raw = p.at
	}
}

// read takes in where Ebitengine has the pointer, and gives the event for that if it has moved.
func (p *pointer) read(window image.Rectangle, dragging bool) (e input.Event, moved bool) {
	raw := image.Pt(ebiten.CursorPosition())
	step, wasCaptive := raw.Sub(p.raw), p.captive
	p.raw, p.captive = raw, (p.grabbed || p.relative) && ebiten.IsFocused()
	switch {
	case p.captive != wasCaptive: // which makes Ebitengine's position jump
		if !p.captive {
			p.warp()
		}
		return e, false
	case p.captive:
		p.inside = true
		to := p.at.Add(step)
		to = image.Pt(min(max(to.X, 0), window.Max.X-1), min(max(to.Y, 0), window.Max.Y-1))
		if !p.relative {
			step = to.Sub(p.at)
		}
		p.at, e.DX, e.DY = to, float64(step.X), float64(step.Y)
	default:
		if p.inside = raw.In(window) || dragging; !p.inside || step == (image.Point{}) {
			return e, false
		}
		p.at = raw
	}
	e.Kind, e.X, e.Y = input.MouseMove, float64(p.at.X), float64(p.at.Y)
	return e, step != image.Point{}
}

// over returns the frame with the cursor on it, if the desktop does not show one.
func (p *pointer) over(frame *ebiten.Image, units image.Point) *ebiten.Image {
	if p.hidden || p.relative || !p.inside || p.picture == nil && !p.captive {
		return frame
	}
	if p.sprite == nil {
		picture := p.picture
		if picture == nil {
			picture = arrow()
		}
		p.sprite = ebiten.NewImageFromImage(picture)
	}
	if size := frame.Bounds().Size(); p.composite == nil || p.composite.Bounds().Size() != size {
		p.composite = ebiten.NewImage(size.X, size.Y)
	}
	p.composite.DrawImage(frame, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	var place ebiten.DrawImageOptions
	density := float64(frame.Bounds().Dy()) / float64(units.Y)
	place.GeoM.Translate(float64(-p.hotSpot.X), float64(-p.hotSpot.Y))
	place.GeoM.Scale(p.unitScale, p.unitScale) // a cursor is measured in the desktop's units
	place.GeoM.Translate(float64(p.at.X), float64(p.at.Y))
	place.GeoM.Scale(density, density)
	p.composite.DrawImage(p.sprite, &place)
	return p.composite
}

// arrow draws a white arrowhead with a black edge, whose tip is the top left corner.
func arrow() *image.NRGBA {
	const width, height = 12, 17
	holds := func(x, y int) bool { return x >= 0 && x <= y && x < width && y < height-min(x, height-width) }
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			if holds(x-1, y) && holds(x+1, y) && holds(x, y+1) {
				picture.Set(x, y, color.White)
			} else if holds(x, y) {
				picture.Set(x, y, color.Black)
			}
		}
	}
	return picture
}
