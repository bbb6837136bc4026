package love

import (
	"cmp"
	"image"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
)

// densityFunctions are the part of love.window that tells units from pixels.
func (h *Host) densityFunctions() functions {
	converting := func(convert func(float64) float64) lua.LGFunction {
		return func(L *lua.LState) int {
			if absent(L, 2) {
				return pushNumbers(L, convert(checkNumber(L, 1)))
			}
			return pushNumbers(L, convert(checkNumber(L, 1)), convert(checkNumber(L, 2)))
		}
	}
	return functions{
		"getDPIScale":       h.getDPIScale,
		"getNativeDPIScale": func(L *lua.LState) int { return pushNumbers(L, h.nativeDPIScale()) },
		"toPixels":          converting(func(units float64) float64 { return units * h.dpiScale() }),
		"fromPixels":        converting(func(pixels float64) float64 { return pixels / h.dpiScale() }),
	}
}

func (h *Host) getDPIScale(L *lua.LState) int { return pushNumbers(L, h.dpiScale()) }

// nativeDPIScale is how many pixels make one of the desktop's units.
func (h *Host) nativeDPIScale() float64 {
	if extent := h.window.extent; h.window.open && extent.Window.Y > 0 {
		return float64(extent.Pixels.Y) / float64(extent.Window.Y)
	}
	return 1
}

// dpiScale is how many make one of the game's, which new fonts and canvases follow.
func (h *Host) dpiScale() float64 {
	if h.window.mode.InPixels {
		return 1
	}
	return h.nativeDPIScale()
}

// Resize gives the screen the size that an input.Resize tells of.
func (h *Host) Resize(e input.Event) {
	size := image.Pt(int(e.X), int(e.Y))
	h.fit(gfx.Extent{Window: size, Pixels: cmp.Or(e.Pixels, size)})
}

func (h *Host) fit(extent gfx.Extent) {
	h.window.extent = extent
	h.gfx.Resize(extent.Units(h.window.mode.Mode), extent.Pixels)
}

func (h *Host) pixelSize() image.Point {
	if !h.window.open {
		return image.Point{}
	}
	return h.gfx.Screen().Bounds(0).Max
}

// windowSize is in the desktop's units, as setMode takes them.
func (h *Host) windowSize() (width, height int) {
	if !h.window.open {
		return 0, 0
	}
	return h.window.extent.Window.X, h.window.extent.Window.Y
}
