package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/particles"
)

var (
	insertModes   = enum[particles.InsertMode]{"insert mode", []string{"top", "bottom", "random"}}
	distributions = enum[particles.Distribution]{"particle distribution", []string{
		"none", "uniform", "normal", "ellipse", "borderellipse", "borderrectangle",
	}}
)

// particleSettings gives the methods for how particles are born and move.
func (h *Host) particleSettings() functions {
	methods := functions{
		"getEmissionRate":       func(L *lua.LState) int { return pushNumbers(L, checkParticles(L).Rate()) },
		"setEmissionRate":       func(L *lua.LState) int { checkParticles(L).SetRate(checkNotNegative(L, 2)); return 0 },
		"getEmitterLifetime":    func(L *lua.LState) int { return pushNumbers(L, checkParticles(L).EmitterLifetime()) },
		"setEmitterLifetime":    func(L *lua.LState) int { checkParticles(L).SetEmitterLifetime(checkFloat(L, 2)); return 0 },
		"getInsertMode":         func(L *lua.LState) int { return push(L, insertModes.name(checkParticles(L).InsertMode())) },
		"setInsertMode":         h.particlesSetInsertMode,
		"hasRelativeRotation":   func(L *lua.LState) int { return pushBool(L, checkParticles(L).RelativeRotation) },
		"setRelativeRotation":   func(L *lua.LState) int { checkParticles(L).RelativeRotation = L.CheckBool(2); return 0 },
		"getParticleLifetime":   func(L *lua.LState) int { r := checkParticles(L).Lifetime; return pushNumbers(L, r.From, r.To) },
		"setParticleLifetime":   particlesSetLifetime,
		"getLinearAcceleration": particlesGetAcceleration,
		"setLinearAcceleration": particlesSetAcceleration,
		"getEmissionArea":       particlesGetArea,
		"setEmissionArea":       particlesSetArea,
		"getAreaSpread":         h.deprecated("ParticleSystem:getAreaSpread", "ParticleSystem:getEmissionArea", particlesGetAreaSpread),
		"setAreaSpread": h.deprecated("ParticleSystem:setAreaSpread", "ParticleSystem:setEmissionArea",
			func(L *lua.LState) int { L.SetTop(4); return particlesSetArea(L) }),
	}
	for name, of := range map[string]func(*particleSystem) *float32{
		"Direction":     func(p *particleSystem) *float32 { return &p.Direction },
		"Spread":        func(p *particleSystem) *float32 { return &p.Spread },
		"SpinVariation": func(p *particleSystem) *float32 { return &p.SpinVariation },
	} {
		methods["get"+name] = func(L *lua.LState) int { return pushNumbers(L, *of(checkParticles(L))) }
		methods["set"+name] = func(L *lua.LState) int { *of(checkParticles(L)) = checkFloat(L, 2); return 0 }
	}
	for name, of := range map[string]func(*particleSystem) *particles.Range{
		"Speed":                  func(p *particleSystem) *particles.Range { return &p.Speed },
		"RadialAcceleration":     func(p *particleSystem) *particles.Range { return &p.Radial },
		"TangentialAcceleration": func(p *particleSystem) *particles.Range { return &p.Tangential },
		"LinearDamping":          func(p *particleSystem) *particles.Range { return &p.Damping },
		"Rotation":               func(p *particleSystem) *particles.Range { return &p.Rotation },
		"Spin":                   func(p *particleSystem) *particles.Range { return &p.Spin },
	} {
		methods["get"+name] = func(L *lua.LState) int { r := of(checkParticles(L)); return pushNumbers(L, r.From, r.To) }
		methods["set"+name] = func(L *lua.LState) int { *of(checkParticles(L)) = checkRange(L, 2, 3); return 0 }
	}
	return methods
}

// checkRange reads the two ends of a range. Without the second, it is one value.
func checkRange(L *lua.LState, from, to int) particles.Range {
	least := checkFloat(L, from)
	return particles.Range{From: least, To: optFloat(L, to, least)}
}

func checkNotNegative(L *lua.LState, n int) float32 {
	number := checkFloat(L, n)
	if number < 0 {
		L.ArgError(n, "the number must not be negative")
	}
	return number
}

func (h *Host) particlesSetInsertMode(L *lua.LState) int {
	p := checkParticles(L)
	h.state.Spend(p.Count())
	p.SetInsertMode(insertModes.check(L, 2))
	return 0
}

func particlesSetLifetime(L *lua.LState) int {
	p, shortest := checkParticles(L), checkNotNegative(L, 2)
	longest := shortest
	if optFloat(L, 3, 0) != 0 {
		longest = checkNotNegative(L, 3)
	}
	p.Lifetime = particles.Range{From: shortest, To: longest}
	return 0
}

func particlesGetAcceleration(L *lua.LState) int {
	p := checkParticles(L)
	return pushNumbers(L, p.AccelerationX.From, p.AccelerationY.From, p.AccelerationX.To, p.AccelerationY.To)
}

func particlesSetAcceleration(L *lua.LState) int {
	p := checkParticles(L)
	p.AccelerationX, p.AccelerationY = checkRange(L, 2, 4), checkRange(L, 3, 5)
	return 0
}

func particlesGetAreaSpread(L *lua.LState) int {
	area := checkParticles(L).Area
	return push(L, distributions.name(area.Distribution)) + pushPoint(L, area.Reach)
}

func particlesGetArea(L *lua.LState) int {
	area := checkParticles(L).Area
	return particlesGetAreaSpread(L) + pushNumbers(L, area.Angle) + pushBool(L, area.Outward)
}

// particlesSetArea implements setEmissionArea(distribution, dx, dy, angle, outward).
func particlesSetArea(L *lua.LState) int {
	p, area := checkParticles(L), particles.Area{Distribution: distributions.opt(L, 2, particles.None)}
	if area.Distribution != particles.None {
		area.Reach = gfx.Point{X: checkNotNegative(L, 3), Y: checkNotNegative(L, 4)}
		area.Angle, area.Outward = optFloat(L, 5, 0), L.Get(6) == lua.LTrue
	}
	p.Area = area
	return 0
}
