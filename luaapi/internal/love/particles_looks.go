package love

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

// maxStages is the most sizes or colours that a particle passes through.
const maxStages = 8

// particleLooks gives the methods for how particles are drawn.
func (h *Host) particleLooks() functions {
	return functions{
		"getSizes":         func(L *lua.LState) int { return pushNumbers(L, checkParticles(L).Sizes...) },
		"setSizes":         particlesSetSizes,
		"getSizeVariation": func(L *lua.LState) int { return pushNumbers(L, checkParticles(L).SizeVariation) },
		"setSizeVariation": particlesSetSizeVariation,
		"getColors":        particlesGetColors,
		"setColors":        particlesSetColors,
		"getQuads":         h.particlesGetQuads,
		"setQuads":         h.particlesSetQuads,
		"getOffset":        func(L *lua.LState) int { return pushPoint(L, checkParticles(L).Offset) },
		"setOffset": func(L *lua.LState) int {
			p := checkParticles(L)
			p.Offset, p.ownOffset = checkPoint(L, 2), true
			return 0
		},
		"getTexture": func(L *lua.LState) int {
			t := checkParticles(L).texture
			return push(L, h.rewrap(&t.texture().Handle, t))
		},
		"setTexture": particlesSetTexture,
	}
}

// centre makes particles turn about their middle, unless the game chose a point.
func (p *particleSystem) centre() {
	if p.ownOffset {
		return
	}
	part := p.texture.texture().Whole()
	if len(p.quads) > 0 {
		part = p.quads[0].Quad
	}
	p.Offset = gfx.Point{X: part.W / 2, Y: part.H / 2}
}

func particlesSetTexture(L *lua.LState) int {
	p := checkParticles(L)
	p.texture = checkObject[textured](L, 2, "Texture")
	p.centre()
	return 0
}

func checkStages(L *lua.LState, count int, what string) int {
	if count < 1 || count > maxStages {
		L.RaiseError("got %d %s, want 1 to %d", count, what, maxStages)
	}
	return count
}

func particlesSetSizes(L *lua.LState) int {
	p, sizes := checkParticles(L), make([]float32, checkStages(L, L.GetTop()-1, "sizes"))
	for i := range sizes {
		sizes[i] = checkFloat(L, i+2)
	}
	p.Sizes = sizes
	return 0
}

func particlesSetSizeVariation(L *lua.LState) int {
	p, variation := checkParticles(L), checkFloat(L, 2)
	if variation < 0 || variation > 1 {
		L.ArgError(2, fmt.Sprintf("got a size variation of %g, want 0 to 1", variation))
	}
	p.SizeVariation = variation
	return 0
}

func particlesGetColors(L *lua.LState) int {
	colors := checkParticles(L).Colors
	for _, c := range colors {
		components := L.CreateTable(4, 0)
		for _, v := range [...]float32{c.R, c.G, c.B, c.A} {
			components.Append(lua.LNumber(v))
		}
		L.Push(components)
	}
	return len(colors)
}

// particlesSetColors takes a table for each colour, or else four numbers.
func particlesSetColors(L *lua.LState) int {
	p, given, step := checkParticles(L), L.GetTop()-1, 1
	if L.Get(2).Type() != lua.LTTable {
		if step = 4; given%step != 0 {
			L.RaiseError("got %d numbers, want red, green, blue and alpha for each colour", given)
		}
	}
	colors := make([]gfx.Color, checkStages(L, given/step, "colours"))
	for i := range colors {
		if step == 1 {
			L.CheckTable(2 + i)
		}
		colors[i] = checkColor(L, 2+i*step).Clamped()
	}
	p.Colors = colors
	return 0
}

func (h *Host) particlesGetQuads(L *lua.LState) int {
	p, quads := checkParticles(L), L.NewTable()
	h.state.Spend(len(p.quads))
	for _, q := range p.quads {
		quads.Append(h.rewrap(&q.handle, q))
	}
	return push(L, quads)
}

// particlesSetQuads takes any number of quads, or a table of them.
func (h *Host) particlesSetQuads(L *lua.LState) int {
	p := checkParticles(L)
	spread(L, 2)
	count := L.GetTop() - 1
	h.state.Spend(count)
	quads, parts := make([]*quad, count), make([]*gfx.Quad, count)
	for i := range quads {
		quads[i] = checkQuad(L, i+2)
		parts[i] = &quads[i].Quad
	}
	p.quads, p.Quads = quads, parts
	p.centre()
	return 0
}
