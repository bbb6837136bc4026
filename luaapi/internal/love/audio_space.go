package love

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/sound"
)

// placementMethods are the methods of a Source that only a mono one allows.
func placementMethods() functions {
	type place = sound.Placement
	get := func(read func(*lua.LState, place) int) lua.LGFunction {
		return func(L *lua.LState) int { return read(L, checkMonoSource(L).Settings().Placement) }
	}
	set := func(change func(*lua.LState, *place)) lua.LGFunction {
		return sourceSetter(func(L *lua.LState, s *sound.Settings) { checkMonoSource(L); change(L, &s.Placement) })
	}
	return functions{
		"getPosition":             get(func(L *lua.LState, p place) int { return pushNumbers(L, p.Position[:]...) }),
		"setPosition":             set(func(L *lua.LState, p *place) { p.Position = checkSoundVector(L, 2) }),
		"getVelocity":             get(func(L *lua.LState, p place) int { return pushNumbers(L, p.Velocity[:]...) }),
		"setVelocity":             set(func(L *lua.LState, p *place) { p.Velocity = checkSoundVector(L, 2) }),
		"getDirection":            get(func(L *lua.LState, p place) int { return pushNumbers(L, p.Direction[:]...) }),
		"setDirection":            set(func(L *lua.LState, p *place) { p.Direction = checkSoundVector(L, 2) }),
		"isRelative":              get(func(L *lua.LState, p place) int { return pushBool(L, p.Relative) }),
		"setRelative":             set(func(L *lua.LState, p *place) { p.Relative = L.CheckBool(2) }),
		"getRolloff":              get(func(L *lua.LState, p place) int { return pushNumbers(L, p.Rolloff) }),
		"setRolloff":              set(func(L *lua.LState, p *place) { p.Rolloff = checkMagnitude(L, 2) }),
		"getAirAbsorption":        get(func(L *lua.LState, p place) int { return pushNumbers(L, p.AirAbsorption) }),
		"setAirAbsorption":        set(func(L *lua.LState, p *place) { p.AirAbsorption = checkMagnitude(L, 2) }),
		"getAttenuationDistances": get(func(L *lua.LState, p place) int { return pushNumbers(L, p.Near, p.Far) }),
		"setAttenuationDistances": set(func(L *lua.LState, p *place) { p.Near, p.Far = checkMagnitude(L, 2), checkMagnitude(L, 3) }),
		"getCone": get(func(L *lua.LState, p place) int {
			return pushNumbers(L, float32(p.Cone.Inner), float32(p.Cone.Outer), float32(p.Cone.OuterVolume), float32(p.Cone.OuterHigh))
		}),
		"setCone": set(func(L *lua.LState, p *place) {
			p.Cone = sound.Cone{
				Inner: checkConeAngle(L, 2), Outer: checkConeAngle(L, 3),
				OuterVolume: optNumber(L, 4, 0), OuterHigh: optNumber(L, 5, 1),
			}
		}),
	}
}

func checkMonoSource(L *lua.LState) *source {
	s := checkSource(L, 1)
	if s.Format().Channels != 1 {
		L.RaiseError("This spatial audio functionality is only available for mono Sources.")
	}
	return s
}

func checkMagnitude(L *lua.LState, n int) float64 {
	value := checkSingle(L, n)
	if value < 0 {
		L.ArgError(n, "it must not be negative")
	}
	return min(value, math.MaxFloat32)
}

// checkConeAngle keeps whole degrees, as LÖVE does.
func checkConeAngle(L *lua.LState, n int) float64 {
	return float64(float32(whole(float64(checkFloat(L, n)*(180/math.Pi)))) * (math.Pi / 180))
}
