package love

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/sound"
)

var timeUnits = choice{"time unit", "seconds", "samples"}

type source struct {
	*sound.Voice
	filter *sourceFilter // nil for none
	handle any
}

func (*source) types() []string { return []string{"Source"} }

func (*source) methods(h *Host) functions {
	type settings = sound.Settings
	channels := func(L *lua.LState) int { return pushNumbers(L, checkSource(L, 1).Format().Channels) }
	return merged(placementMethods(), functions{
		"play":               func(L *lua.LState) int { return pushBool(L, checkSource(L, 1).Play()) },
		"pause":              func(L *lua.LState) int { checkSource(L, 1).Pause(); return 0 },
		"stop":               func(L *lua.LState) int { checkSource(L, 1).Stop(); return 0 },
		"isPlaying":          func(L *lua.LState) int { return pushBool(L, checkSource(L, 1).Playing()) },
		"getType":            func(L *lua.LState) int { return push(L, sourceTypes.name(checkSource(L, 1).Kind())) },
		"getChannelCount":    channels,
		"getChannels":        channels,
		"getVolume":          func(L *lua.LState) int { return pushNumbers(L, checkSource(L, 1).Settings().Volume) },
		"setVolume":          sourceSetter(func(L *lua.LState, s *settings) { s.Volume = checkSingle(L, 2) }),
		"getVolumeLimits":    sourceGetVolumeLimits,
		"setVolumeLimits":    sourceSetter(setVolumeLimits),
		"getPitch":           func(L *lua.LState) int { return pushNumbers(L, checkSource(L, 1).Settings().Pitch) },
		"setPitch":           sourceSetter(setPitch),
		"isLooping":          func(L *lua.LState) int { return pushBool(L, checkSource(L, 1).Settings().Looping) },
		"setLooping":         sourceSetter(setLooping),
		"getDuration":        sourceGetDuration,
		"tell":               sourceTell,
		"seek":               sourceSeek,
		"clone":              h.sourceClone,
		"queue":              h.sourceQueue,
		"getFreeBufferCount": sourceGetFreeBufferCount,
		"setFilter":          sourceSetFilter,
		"getFilter":          sourceGetFilter,
		"setEffect":          sourceSetEffect,
		"getEffect":          func(L *lua.LState) int { checkSource(L, 1); checkString(L, 2); return pushBool(L, false) },
		"getActiveEffects":   func(L *lua.LState) int { checkSource(L, 1); return push(L, L.NewTable()) },
	})
}

func checkSource(L *lua.LState, n int) *source { return checkObject[*source](L, n, "Source") }

func newSource(voice *sound.Voice, filter *sourceFilter) *source {
	s := &source{Voice: voice, filter: filter}
	s.Handle = s
	return s
}

func (h *Host) wrapSource(s *source) lua.LValue { return h.rewrap(&s.handle, s) }

func (h *Host) pushSource(L *lua.LState, track sound.Track) int {
	return push(L, h.wrapSource(newSource(h.options.Mixer.NewVoice(track), nil)))
}

func (h *Host) sourceClone(L *lua.LState) int {
	original := checkSource(L, 1)
	return push(L, h.wrapSource(newSource(original.Clone(), original.filter)))
}

func sourceSetter(change func(*lua.LState, *sound.Settings)) lua.LGFunction {
	return func(L *lua.LState) int {
		s := checkSource(L, 1)
		settings := s.Settings()
		change(L, &settings)
		s.Set(settings)
		return 0
	}
}

func setPitch(L *lua.LState, s *sound.Settings) {
	if s.Pitch = checkSingle(L, 2); !(s.Pitch > 0) || math.IsInf(s.Pitch, 0) {
		L.RaiseError("Pitch has to be non-zero, positive, finite number.")
	}
}

func setLooping(L *lua.LState, s *sound.Settings) {
	if s.Looping = L.CheckBool(2); checkSource(L, 1).Kind() == sound.Queued {
		L.RaiseError("Queueable Sources can not be looped.")
	}
}

func setVolumeLimits(L *lua.LState, s *sound.Settings) {
	s.MinVolume, s.MaxVolume = checkSingle(L, 2), checkSingle(L, 3)
	if !(min(s.MinVolume, s.MaxVolume) >= 0 && max(s.MinVolume, s.MaxVolume) <= 1) {
		L.RaiseError("invalid volume limits %g and %g; each must be from 0 to 1", s.MinVolume, s.MaxVolume)
	}
}

func sourceGetVolumeLimits(L *lua.LState) int {
	s := checkSource(L, 1).Settings()
	return pushNumbers(L, s.MinVolume, s.MaxVolume)
}

// framesPerUnit reads a time unit.
func (s *source) framesPerUnit(L *lua.LState, n int) float64 {
	if timeUnits.opt(L, n) {
		return 1
	}
	return float64(s.Format().Rate)
}

func sourceGetDuration(L *lua.LState) int {
	s := checkSource(L, 1)
	return pushNumbers(L, float64(s.Frames())/s.framesPerUnit(L, 2))
}

func sourceTell(L *lua.LState) int {
	s := checkSource(L, 1)
	return pushNumbers(L, math.Round(s.Position())/s.framesPerUnit(L, 2))
}

func checkOffset(L *lua.LState, n int) float64 {
	offset := checkNumber(L, n)
	if offset < 0 {
		L.ArgError(n, "can't seek to a negative position")
	}
	return offset
}

func sourceSeek(L *lua.LState) int {
	s := checkSource(L, 1)
	s.Seek(math.Floor(checkOffset(L, 2) * s.framesPerUnit(L, 3)))
	return 0
}

// sourceQueue implements queue(data), queue(data, size) and queue(data, offset, size), which count bytes.
func (h *Host) sourceQueue(L *lua.LState) int {
	s, data := checkSource(L, 1), checkObject[*soundData](L, 2, "SoundData")
	offset, size, width := 0, data.size(), data.Bits/8
	if L.GetTop() > 3 {
		offset, size = checkInt(L, 3), checkInt(L, 4)
	} else {
		size = optInt(L, 3, size)
	}
	switch {
	case offset < 0 || size < 0 || size > data.size()-offset:
		L.RaiseError("Data region out of bounds.")
	case s.Kind() != sound.Queued:
		L.RaiseError("Only queueable Sources can be queued with sound data.")
	case s.Format() != data.Format:
		L.RaiseError("Queued sound data must have same format as sound Source.")
	case size%(width*data.Channels) != 0 || offset%width != 0:
		L.RaiseError("Data length must be a multiple of sample size (%d bytes).", width*data.Channels)
	}
	return pushBool(L, size == 0 || s.Room() > 0 && s.Enqueue(h.copyClip(data.Format, data.Samples[offset/width:][:size/width])))
}

func sourceGetFreeBufferCount(L *lua.LState) int {
	s := checkSource(L, 1)
	if s.Kind() == sound.Streamed && !s.Playing() {
		return pushNumbers(L, defaultBuffers)
	}
	return pushNumbers(L, s.Room())
}
