package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/particles"
)

const (
	defaultParticles = 1000
	maxParticles     = 1 << 22
)

type particleSystem struct {
	*particles.System
	texture   textured
	quads     []*quad // those behind Settings.Quads
	ownOffset bool    // whether the game set one; until then it is the middle of what is drawn
}

func (*particleSystem) types() []string { return []string{"ParticleSystem", "Drawable"} }

func (*particleSystem) methods(h *Host) functions {
	do := func(action func(*particles.System)) lua.LGFunction {
		return func(L *lua.LState) int { action(checkParticles(L).System); return 0 }
	}
	return merged(h.particleSettings(), h.particleLooks(), functions{
		"start": do((*particles.System).Start), "pause": do((*particles.System).Pause),
		"stop": do((*particles.System).Stop), "reset": do((*particles.System).Reset),
		"isActive":      func(L *lua.LState) int { return pushBool(L, checkParticles(L).Active()) },
		"isPaused":      func(L *lua.LState) int { return pushBool(L, checkParticles(L).Paused()) },
		"isStopped":     func(L *lua.LState) int { p := checkParticles(L); return pushBool(L, !p.Active() && !p.Paused()) },
		"getCount":      func(L *lua.LState) int { return pushNumbers(L, checkParticles(L).Count()) },
		"getBufferSize": func(L *lua.LState) int { return pushNumbers(L, checkParticles(L).Room()) },
		"setBufferSize": func(L *lua.LState) int { checkParticles(L).SetRoom(h.admitParticles(L, checkInt(L, 2))); return 0 },
		"getPosition":   func(L *lua.LState) int { return pushPoint(L, checkParticles(L).Position()) },
		"setPosition":   func(L *lua.LState) int { checkParticles(L).SetPosition(checkPoint(L, 2)); return 0 },
		"moveTo":        func(L *lua.LState) int { checkParticles(L).MoveTo(checkPoint(L, 2)); return 0 },
		"emit":          h.particlesEmit,
		"update":        h.particlesUpdate,
		"clone":         h.particlesClone,
	})
}

func checkParticles(L *lua.LState) *particleSystem {
	return checkObject[*particleSystem](L, 1, "ParticleSystem")
}

// graphicsNewParticleSystem implements newParticleSystem(texture, size).
func (h *Host) graphicsNewParticleSystem(L *lua.LState) int {
	p := &particleSystem{texture: checkObject[textured](L, 1, "Texture")}
	p.System = particles.New(h.admitParticles(L, optInt(L, 2, defaultParticles)), h.particleDice())
	p.centre()
	return push(L, h.wrap(p))
}

// particleDice is the generator that all the systems share. It is not love.math's, and with no seed it starts as LÖVE's does.
func (h *Host) particleDice() *particles.Dice {
	if h.dice == nil {
		seed := uint64(defaultSeed)
		if h.options.Seed != "" {
			seed = seedNumber(h.options.Seed)
		}
		h.dice = particles.NewDice(newGenerator(seed).next)
	}
	return h.dice
}

// admitParticles comes before making room for so many.
func (h *Host) admitParticles(L *lua.LState, room int) int {
	if room < 1 || room > maxParticles {
		L.RaiseError("a ParticleSystem cannot hold %d particles; its size must be from 1 to %d", room, maxParticles)
	}
	h.state.Allocate(room * particles.ParticleBytes)
	return room
}

func (h *Host) particlesClone(L *lua.LState) int {
	clone := *checkParticles(L)
	h.admitParticles(L, clone.Room())
	clone.System = clone.Clone()
	return push(L, h.wrap(&clone))
}

func (h *Host) particlesEmit(L *lua.LState) int {
	p, count := checkParticles(L), checkInt(L, 2)
	if count < 0 { // LÖVE reads it as unsigned
		count = p.Room()
	}
	h.state.Spend(min(count, p.Room()-p.Count()))
	p.Emit(count)
	return 0
}

func (h *Host) particlesUpdate(L *lua.LState) int {
	p := checkParticles(L)
	before := p.Count()
	p.Update(checkFloat(L, 2))
	h.state.Spend(max(before, p.Count()))
	return 0
}

func (p *particleSystem) draw(h *Host, L *lua.LState, placement gfx.Matrix) {
	h.state.Spend(p.Count())
	must(L, p.Draw(h.gfx, p.texture.texture(), placement))
}
