package desktop

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/gfx"
)

// measure is a window's size in the desktop's units, of which its monitor has scale pixels to each.
type measure struct{ width, height, scale float64 }

// measureOf takes the scale of the window's monitor. On X11 that is the resource Xft.dpi over 96.
func measureOf(width, height float64) measure {
	m := measure{width: max(width, 1), height: max(height, 1), scale: 1}
	if monitor := ebiten.Monitor(); monitor != nil {
		m.scale = monitor.DeviceScaleFactor()
	}
	return m
}

func (m measure) extent(mode gfx.Mode) gfx.Extent {
	extent := gfx.PlainExtent(int(m.width), int(m.height))
	if mode.HighDPI {
		extent.Pixels = image.Pt(max(int(math.Round(m.width*m.scale)), 1), max(int(math.Round(m.height*m.scale)), 1))
	}
	return extent
}

// room is what a game gets of a window of this size. A desktop holds the window to the mode. A browser's page is as large
// as it likes, so a game of fixed size, or one that needs more, is scaled to fit it.
func (m measure) room(mode gfx.Mode) measure {
	if !inBrowser {
		return m
	}
	width, height := float64(mode.Width), float64(mode.Height)
	if mode.Resizable || mode.Fullscreen || width == 0 || height == 0 {
		more := max(float64(mode.MinWidth)/m.width, float64(mode.MinHeight)/m.height, 1)
		width, height = math.Round(m.width*more), math.Round(m.height*more)
	}
	return measure{width, height, m.scale * min(m.width/width, m.height/height)}
}

// units is the window's size as the game has it.
func (w *Window) units() image.Point { return w.extent.Units(w.mode) }

// unitScale is how many of the game's units make one of the desktop's.
func (w *Window) unitScale() float64 { return float64(w.units().Y) / float64(w.extent.Window.Y) }
