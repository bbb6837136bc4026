package love

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/sound"
)

var (
	sourceTypes = choice{"source type", "static", "stream"}
	timeUnits   = choice{"time unit", "seconds", "samples"}
)

// source is decoded whole, whichever type it reports.
type source struct {
	*sound.Voice
	stream bool
	handle any
}

func (h *Host) audioModule() functions {
	mixer := h.options.Mixer
	return functions{
		"newSource":            h.audioNewSource,
		"play":                 audioPlay,
		"pause":                h.audioPause,
		"stop":                 h.audioStop,
		"setVolume":            func(L *lua.LState) int { mixer.SetVolume(float64(checkFloat(L, 1))); return 0 },
		"getVolume":            func(L *lua.LState) int { return pushNumbers(L, mixer.Volume()) },
		"getActiveSourceCount": func(L *lua.LState) int { return pushNumbers(L, len(mixer.Playing())) },
	}
}

func (*source) types() []string { return []string{"Source"} }

func (*source) methods(h *Host) functions {
	return functions{
		"play":            func(L *lua.LState) int { return pushBool(L, checkSource(L, 1).Play()) },
		"pause":           func(L *lua.LState) int { checkSource(L, 1).Pause(); return 0 },
		"stop":            func(L *lua.LState) int { checkSource(L, 1).Stop(); return 0 },
		"isPlaying":       func(L *lua.LState) int { return pushBool(L, checkSource(L, 1).Playing()) },
		"getType":         func(L *lua.LState) int { return push(L, sourceTypes.name(checkSource(L, 1).stream)) },
		"getChannelCount": func(L *lua.LState) int { return pushNumbers(L, checkSource(L, 1).Clip().Channels) },
		"getVolume":       func(L *lua.LState) int { return pushNumbers(L, checkSource(L, 1).Settings().Volume) },
		"setVolume":       sourceSetter(func(L *lua.LState, s *sound.Settings) { s.Volume = float64(checkFloat(L, 2)) }),
		"getPitch":        func(L *lua.LState) int { return pushNumbers(L, checkSource(L, 1).Settings().Pitch) },
		"setPitch":        sourceSetter(func(L *lua.LState, s *sound.Settings) { s.Pitch = checkPitch(L, 2) }),
		"isLooping":       func(L *lua.LState) int { return pushBool(L, checkSource(L, 1).Settings().Looping) },
		"setLooping":      sourceSetter(func(L *lua.LState, s *sound.Settings) { s.Looping = L.CheckBool(2) }),
		"getDuration":     sourceGetDuration,
		"tell":            sourceTell,
		"seek":            sourceSeek,
		"clone":           h.sourceClone,
	}
}

func checkSource(L *lua.LState, n int) *source { return checkObject[*source](L, n, "Source") }

func (h *Host) newSource(clip *sound.Clip, stream bool) *source {
	s := &source{Voice: h.options.Mixer.NewVoice(clip), stream: stream}
	s.Handle = s
	return s
}

func (h *Host) wrapSource(s *source) lua.LValue { return h.rewrap(&s.handle, s) }

func (h *Host) audioNewSource(L *lua.LState) int {
	if isFile(L, 1) {
		stream := sourceTypes.check(L, 2)
		return push(L, h.wrapSource(h.newSource(decodeArgument(L, h, 1, sound.Decode), stream)))
	}
	clip := *checkObject[soundData](L, 1, "filename or SoundData").Clip
	h.state.Allocate(sampleBytes * len(clip.Samples))
	clip.Samples = slices.Clone(clip.Samples) // the game may go on changing its own
	return push(L, h.wrapSource(h.newSource(&clip, false)))
}

func (h *Host) sourceClone(L *lua.LState) int {
	original := checkSource(L, 1)
	clone := h.newSource(original.Clip(), original.stream)
	clone.Set(original.Settings())
	return push(L, h.wrapSource(clone))
}

// checkVoices reads sources, given one by one or in a table.
func checkVoices(L *lua.LState) []*sound.Voice {
	spread(L, 1)
	voices := make([]*sound.Voice, L.GetTop())
	for i := range voices {
		voices[i] = checkSource(L, i+1).Voice
	}
	return voices
}

func audioPlay(L *lua.LState) int {
	L.CheckAny(1)
	all := true
	for _, voice := range checkVoices(L) {
		all = voice.Play() && all
	}
	return pushBool(L, all)
}

// audioPause, given no sources, pauses all that are playing and returns them.
func (h *Host) audioPause(L *lua.LState) int {
	if L.GetTop() > 0 {
		for _, voice := range checkVoices(L) {
			voice.Pause()
		}
		return 0
	}
	paused := L.NewTable()
	for _, voice := range h.options.Mixer.Playing() {
		voice.Pause()
		paused.Append(h.wrapSource(voice.Handle.(*source)))
	}
	return push(L, paused)
}

func (h *Host) audioStop(L *lua.LState) int {
	voices := h.options.Mixer.Playing()
	if L.GetTop() > 0 {
		voices = checkVoices(L)
	}
	for _, voice := range voices {
		voice.Stop()
	}
	return 0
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

func checkPitch(L *lua.LState, n int) float64 {
	pitch := float64(checkFloat(L, n))
	if !(pitch > 0) || math.IsInf(pitch, 0) {
		L.RaiseError("Pitch has to be non-zero, positive, finite number.")
	}
	return pitch
}

// framesPerUnit reads a time unit.
func (s *source) framesPerUnit(L *lua.LState, n int) float64 {
	if timeUnits.opt(L, n) {
		return 1
	}
	return float64(s.Clip().Rate)
}

func sourceGetDuration(L *lua.LState) int {
	s := checkSource(L, 1)
	return pushNumbers(L, float64(s.Clip().Frames())/s.framesPerUnit(L, 2))
}

func sourceTell(L *lua.LState) int {
	s := checkSource(L, 1)
	return pushNumbers(L, math.Round(s.Position())/s.framesPerUnit(L, 2))
}

func sourceSeek(L *lua.LState) int {
	s, offset := checkSource(L, 1), checkNumber(L, 2)
	if offset < 0 {
		L.ArgError(2, "can't seek to a negative position")
	}
	s.Seek(offset * s.framesPerUnit(L, 3))
	return 0
}

type listener struct{}
