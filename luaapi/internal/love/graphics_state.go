package love

import (
	"image"
	"math"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

var (
	blendModes = enum[gfx.BlendMode]{"blend mode", []string{
		"alpha", "add", "subtract", "multiply", "lighten", "darken", "screen", "replace",
	}}
	alphaModes = choice{"blend alpha mode", "alphamultiply", "premultiplied"}
	lineStyles = choice{"line style", "smooth", "rough"}
	lineJoins  = enum[gfx.LineJoin]{"line join", []string{"miter", "bevel", "none"}}
	cullModes  = enum[gfx.Cull]{"cull mode", []string{"none", "back", "front"}}
	windings   = choice{"vertex winding", "ccw", "cw"}
)

func (h *Host) stateFunctions() functions {
	g := h.gfx
	return functions{
		"setColor":           func(L *lua.LState) int { g.Color = checkColor(L, 1).Clamped(); return 0 },
		"getColor":           func(L *lua.LState) int { return pushColor(L, g.Color) },
		"setBackgroundColor": func(L *lua.LState) int { g.Background = checkColor(L, 1); return 0 },
		"getBackgroundColor": func(L *lua.LState) int { return pushColor(L, g.Background) },
		"setLineWidth":       func(L *lua.LState) int { g.LineWidth = checkFloat(L, 1); return 0 },
		"getLineWidth":       func(L *lua.LState) int { return pushNumbers(L, g.LineWidth) },
		"setLineStyle":       func(L *lua.LState) int { g.RoughLines = lineStyles.check(L, 1); return 0 },
		"getLineStyle":       func(L *lua.LState) int { return push(L, lineStyles.name(g.RoughLines)) },
		"setLineJoin":        func(L *lua.LState) int { g.LineJoin = lineJoins.check(L, 1); return 0 },
		"getLineJoin":        func(L *lua.LState) int { return push(L, lineJoins.name(g.LineJoin)) },
		"setPointSize":       func(L *lua.LState) int { g.PointSize = checkFloat(L, 1); return 0 },
		"getPointSize":       func(L *lua.LState) int { return pushNumbers(L, g.PointSize) },
		"setDefaultFilter":   func(L *lua.LState) int { g.DefaultFilter = checkFiltering(L, 1); return 0 },
		"getDefaultFilter":   func(L *lua.LState) int { return pushFiltering(L, g.DefaultFilter) },
		"setBlendMode":       h.graphicsSetBlendMode,
		"getBlendMode":       h.graphicsGetBlendMode,
		"setScissor":         h.graphicsSetScissor,
		"intersectScissor":   h.graphicsIntersectScissor,
		"getScissor":         h.graphicsGetScissor,
		"setColorMask":       h.graphicsSetColorMask,
		"getColorMask":       h.graphicsGetColorMask,
		"setWireframe":       func(L *lua.LState) int { g.Wireframe = L.CheckBool(1); return 0 },
		"isWireframe":        func(L *lua.LState) int { return pushBool(L, g.Wireframe) },
		"setMeshCullMode":    func(L *lua.LState) int { g.Cull = cullModes.check(L, 1); return 0 },
		"getMeshCullMode":    func(L *lua.LState) int { return push(L, cullModes.name(g.Cull)) },
		"setDepthMode":       graphicsSetDepthMode,
		"getDepthMode":       constant(comparisons.name(gfx.Always), lua.LFalse),
		"reset":              func(*lua.LState) int { g.Reset(); return 0 },

		"setFrontFaceWinding":    func(L *lua.LState) int { g.FrontClockwise = windings.check(L, 1); return 0 },
		"getFrontFaceWinding":    func(L *lua.LState) int { return push(L, windings.name(g.FrontClockwise)) },
		"setDefaultMipmapFilter": func(L *lua.LState) int { g.DefaultMipmap = checkMipmapping(L, 1); return 0 },
		"getDefaultMipmapFilter": func(L *lua.LState) int { return pushMipmapping(L, g.DefaultMipmap) },
	}
}

// checkColor reads r, g, b and perhaps a, from the arguments or from a table.
func checkColor(L *lua.LState, n int) gfx.Color {
	if table, ok := L.Get(n).(*lua.LTable); ok {
		return colorIn(L, n, table)
	}
	return gfx.Color{R: checkFloat(L, n), G: checkFloat(L, n+1), B: checkFloat(L, n+2), A: optFloat(L, n+3, 1)}
}

func colorIn(L *lua.LState, n int, t *lua.LTable) gfx.Color {
	return gfx.Color{R: item(L, n, t, 1), G: item(L, n, t, 2), B: item(L, n, t, 3), A: optItem(L, n, t, 4, 1)}
}

// optColorAt reads a colour that starts at index i of a table, and is white where it is left out.
func optColorAt(L *lua.LState, n int, t *lua.LTable, i int) gfx.Color {
	return gfx.Color{
		R: optItem(L, n, t, i, 1), G: optItem(L, n, t, i+1, 1), B: optItem(L, n, t, i+2, 1), A: optItem(L, n, t, i+3, 1),
	}
}

func pushColor(L *lua.LState, c gfx.Color) int { return pushNumbers(L, c.R, c.G, c.B, c.A) }

func (h *Host) graphicsSetBlendMode(L *lua.LState) int {
	blend := gfx.Blend{Mode: blendModes.check(L, 1), Premultiplied: alphaModes.opt(L, 2)}
	if m := blend.Mode; !blend.Premultiplied && (m == gfx.BlendMultiply || m == gfx.BlendLighten || m == gfx.BlendDarken) {
		L.RaiseError("The '%s' blend mode must be used with premultiplied alpha.", blendModes.name(m))
	}
	h.gfx.Blend = blend
	return 0
}

func (h *Host) graphicsGetBlendMode(L *lua.LState) int {
	return push(L, blendModes.name(h.gfx.Blend.Mode), alphaModes.name(h.gfx.Blend.Premultiplied))
}

var channels = [...]gfx.Channels{gfx.Red, gfx.Green, gfx.Blue, gfx.Alpha}

func (h *Host) graphicsSetColorMask(L *lua.LState) int {
	var masked gfx.Channels
	if L.GetTop() > 1 || !absent(L, 1) {
		for i, channel := range channels {
			if !L.CheckBool(i + 1) {
				masked |= channel
			}
		}
	}
	h.gfx.SetMasked(masked)
	return 0
}

func (h *Host) graphicsGetColorMask(L *lua.LState) int {
	for _, channel := range channels {
		pushBool(L, h.gfx.Masked&channel == 0)
	}
	return len(channels)
}

// graphicsSetDepthMode accepts only the mode that needs no depth buffer.
func graphicsSetDepthMode(L *lua.LState) int {
	if absent(L, 1) && absent(L, 2) {
		return 0
	}
	if test, write := comparisons.check(L, 1), L.CheckBool(2); test != gfx.Always || write {
		L.RaiseError("a depth test is not available: " + noDepth)
	}
	return 0
}

func checkScissor(L *lua.LState) image.Rectangle {
	x, y, width, height := checkInt(L, 1), checkInt(L, 2), checkInt(L, 3), checkInt(L, 4)
	if width < 0 || height < 0 {
		L.RaiseError("Can't set scissor with negative width and/or height.")
	}
	return image.Rect(x, y, x+width, y+height)
}

func (h *Host) graphicsSetScissor(L *lua.LState) int {
	if absent(L, 1) && absent(L, 2) && absent(L, 3) && absent(L, 4) {
		h.gfx.Scissored = false
	} else {
		h.gfx.Scissor, h.gfx.Scissored = checkScissor(L), true
	}
	return 0
}

func (h *Host) graphicsIntersectScissor(L *lua.LState) int {
	area, old := checkScissor(L), image.Rect(0, 0, math.MaxInt32, math.MaxInt32)
	if h.gfx.Scissored {
		old = h.gfx.Scissor
	}
	// Unlike Rectangle.Intersect, this keeps the corner of an empty result.
	area.Min = image.Pt(max(area.Min.X, old.Min.X), max(area.Min.Y, old.Min.Y))
	area.Max = image.Pt(max(min(area.Max.X, old.Max.X), area.Min.X), max(min(area.Max.Y, old.Max.Y), area.Min.Y))
	h.gfx.Scissor, h.gfx.Scissored = area, true
	return 0
}

func (h *Host) graphicsGetScissor(L *lua.LState) int {
	if !h.gfx.Scissored {
		return 0
	}
	area := h.gfx.Scissor
	return pushNumbers(L, area.Min.X, area.Min.Y, area.Dx(), area.Dy())
}
