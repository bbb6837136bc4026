package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/sound"
)

// How many pieces of sound a queueable source may hold.
const defaultBuffers, maxBuffers = 8, 64

var (
	sourceTypes    = enum[sound.Kind]{"source type", []string{"static", "stream", "queue"}}
	distanceModels = enum[sound.DistanceModel]{"distance model", []string{
		"none", "inverse", "inverseclamped", "linear", "linearclamped", "exponent", "exponentclamped",
	}}
	effectTypes = enum[uint8]{"effect type", []string{
		"reverb", "chorus", "distortion", "echo", "flanger", "ringmodulator", "compressor", "equalizer",
	}}
)

func (h *Host) audioModule() functions {
	count := func(L *lua.LState) int { return pushNumbers(L, len(h.options.Mixer.Active())) }
	return merged(h.listenerFunctions(), functions{
		"newSource":            h.audioNewSource,
		"newQueueableSource":   h.audioNewQueueableSource,
		"play":                 h.audioPlay,
		"pause":                h.audioPause,
		"stop":                 h.audioStop,
		"getActiveSourceCount": count,
		"getSourceCount":       count,

		// There are no effects and no microphones, and LÖVE has a way to say each.
		"isEffectsSupported":  constant(lua.LFalse),
		"getMaxSceneEffects":  constant(lua.LNumber(0)),
		"getMaxSourceEffects": constant(lua.LNumber(0)),
		"setEffect":           audioSetEffect,
		"getEffect":           func(L *lua.LState) int { checkString(L, 1); return 0 },
		"getActiveEffects":    func(L *lua.LState) int { return push(L, L.NewTable()) },
		"getRecordingDevices": func(L *lua.LState) int { return push(L, L.NewTable()) },
		"setMixWithSystem":    func(L *lua.LState) int { L.CheckBool(1); return pushBool(L, false) },
	})
}

func (h *Host) listenerFunctions() functions {
	type settings = sound.Listener
	get := func(read func(*lua.LState, settings) int) lua.LGFunction {
		return func(L *lua.LState) int { return read(L, h.options.Mixer.Listener()) }
	}
	set := func(change func(*lua.LState, *settings)) lua.LGFunction {
		return func(L *lua.LState) int {
			l := h.options.Mixer.Listener()
			change(L, &l)
			h.options.Mixer.SetListener(l)
			return 0
		}
	}
	return functions{
		"getVolume":        get(func(L *lua.LState, l settings) int { return pushNumbers(L, l.Volume) }),
		"setVolume":        set(func(L *lua.LState, l *settings) { setUnlessNegative(&l.Volume, checkSingle(L, 1)) }),
		"getDopplerScale":  get(func(L *lua.LState, l settings) int { return pushNumbers(L, l.DopplerScale) }),
		"setDopplerScale":  set(func(L *lua.LState, l *settings) { setUnlessNegative(&l.DopplerScale, checkSingle(L, 1)) }),
		"getDistanceModel": get(func(L *lua.LState, l settings) int { return push(L, distanceModels.name(l.Model)) }),
		"setDistanceModel": set(func(L *lua.LState, l *settings) { l.Model = distanceModels.check(L, 1) }),
		"getPosition":      get(func(L *lua.LState, l settings) int { return pushNumbers(L, l.Position[:]...) }),
		"setPosition":      set(func(L *lua.LState, l *settings) { l.Position = checkSoundVector(L, 1) }),
		"getVelocity":      get(func(L *lua.LState, l settings) int { return pushNumbers(L, l.Velocity[:]...) }),
		"setVelocity":      set(func(L *lua.LState, l *settings) { l.Velocity = checkSoundVector(L, 1) }),
		"getOrientation": get(func(L *lua.LState, l settings) int {
			return pushNumbers(L, l.Forward[:]...) + pushNumbers(L, l.Up[:]...)
		}),
		"setOrientation": set(func(L *lua.LState, l *settings) {
			checkNumber(L, 6)
			l.Forward, l.Up = checkSoundVector(L, 1), checkSoundVector(L, 4)
		}),
	}
}

// checkSingle reads a number at the precision with which LÖVE keeps it.
func checkSingle(L *lua.LState, n int) float64 { return float64(checkFloat(L, n)) }

func checkSoundVector(L *lua.LState, n int) sound.Vector {
	return sound.Vector{checkSingle(L, n), checkSingle(L, n+1), float64(optFloat(L, n+2, 0))}
}

func setUnlessNegative(setting *float64, value float64) {
	if value >= 0 {
		*setting = value
	}
}

// audioNewSource implements newSource(file, type), newSource(decoder, type) and newSource(soundData).
func (h *Host) audioNewSource(L *lua.LState) int {
	if data, ok := toObject[*soundData](L, L.Get(1)); ok {
		return h.pushSource(L, data.snapshot())
	}
	d, isDecoder := toObject[*soundDecoder](L, L.Get(1))
	if !isDecoder && !isFile(L, 1) {
		wrongType(L, 1, "filename, File, FileData, Decoder or SoundData")
	}
	kind := sound.Streamed
	if !isDecoder || !absent(L, 2) {
		kind = sourceTypes.check(L, 2)
	}
	if !isDecoder {
		if kind == sound.Queued {
			L.RaiseError("Cannot create queueable sources using newSource. Use newQueueableSource instead.")
		}
		if kind == sound.Static {
			return h.pushSource(L, h.loadClip(L, 1))
		}
		d = h.openSound(L, 1)
	}
	if kind == sound.Static {
		return h.pushSource(L, h.readClip(L, d, d.Remaining()))
	}
	return h.pushSource(L, sound.Stream(d.Decoder))
}

func (h *Host) audioNewQueueableSource(L *lua.LState) int {
	format := sound.Format{Rate: checkInt(L, 1), Bits: checkInt(L, 2), Channels: checkInt(L, 3)}
	must(L, format.Check(0))
	buffers := optInt(L, 4, 0)
	if buffers < 1 {
		buffers = defaultBuffers
	}
	return h.pushSource(L, sound.Queue(format, min(buffers, maxBuffers)))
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

func (h *Host) audioPlay(L *lua.LState) int {
	if L.GetTop() == 0 {
		wrongType(L, 1, "Source")
	}
	return pushBool(L, h.options.Mixer.Play(checkVoices(L)...))
}

// audioPause, given no sources, pauses all that are playing and returns them.
func (h *Host) audioPause(L *lua.LState) int {
	mixer := h.options.Mixer
	if L.GetTop() > 0 {
		mixer.Pause(checkVoices(L)...)
		return 0
	}
	voices, paused := mixer.Playing(), L.NewTable()
	mixer.Pause(voices...)
	for _, voice := range voices {
		paused.Append(h.wrapSource(voice.Handle.(*source)))
	}
	return push(L, paused)
}

func (h *Host) audioStop(L *lua.LState) int {
	voices := h.options.Mixer.Active()
	if L.GetTop() > 0 {
		voices = checkVoices(L)
	}
	for _, voice := range voices {
		voice.Stop()
	}
	return 0
}

func audioSetEffect(L *lua.LState) int {
	if checkString(L, 1); L.ToBool(2) {
		effectTypes.parse(L, stringField(L, L.CheckTable(2), "type", ""))
	}
	return pushBool(L, false)
}

// raiseSoundDamage tells the game of damage that the mixer met in the middle of a stream.
func (h *Host) raiseSoundDamage(L *lua.LState) {
	if h.threading.inThread {
		return
	}
	if err := h.options.Mixer.Damage(); err != nil {
		L.RaiseError("Could not play %v", err)
	}
}
