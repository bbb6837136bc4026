package love

import (
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/sound"
)

const sampleBytes = 2

// soundData keeps 16 bits a sample, whatever depth it reports.
type soundData struct {
	*sound.Clip
	bits int
}

func (h *Host) soundModule() functions { return functions{"newSoundData": h.soundNewSoundData} }

func (soundData) types() []string { return []string{"SoundData", "Data"} }

func (soundData) methods(*Host) functions {
	return functions{
		"getBitDepth":     func(L *lua.LState) int { return pushNumbers(L, checkSoundData(L).bits) },
		"getChannelCount": func(L *lua.LState) int { return pushNumbers(L, checkSoundData(L).Channels) },
		"getDuration":     func(L *lua.LState) int { return pushNumbers(L, float32(checkSoundData(L).Seconds())) },
		"getSampleCount":  func(L *lua.LState) int { return pushNumbers(L, checkSoundData(L).Frames()) },
		"getSampleRate":   func(L *lua.LState) int { return pushNumbers(L, checkSoundData(L).Rate) },
		"getSample":       soundDataGetSample,
		"setSample":       soundDataSetSample,
	}
}

func checkSoundData(L *lua.LState) soundData { return checkObject[soundData](L, 1, "SoundData") }

// soundNewSoundData implements newSoundData(file) and newSoundData(samples, rate, bits, channels).
func (h *Host) soundNewSoundData(L *lua.LState) int {
	if isFile(L, 1) {
		return push(L, h.wrap(soundData{decodeArgument(L, h, 1, sound.Decode), 16}))
	}
	frames, rate, bits, channels := checkInt(L, 1), optInt(L, 2, 44100), optInt(L, 3, 16), optInt(L, 4, 2)
	if bits != 8 && bits != 16 {
		L.ArgError(3, fmt.Sprintf("got %d, want 8 or 16 bits", bits))
	}
	must(L, sound.CheckClip(frames, rate, channels))
	h.state.Allocate(sampleBytes * frames * channels)
	clip, err := sound.NewClip(frames, rate, channels)
	must(L, err)
	return push(L, h.wrap(soundData{clip, bits}))
}

// checkSample reads a SoundData and an index, which may be a frame followed by a channel.
func checkSample(L *lua.LState, withChannel bool) *int16 {
	data, i := checkSoundData(L), checkInt(L, 2)
	if withChannel {
		channel := checkInt(L, 3)
		if channel < 1 || channel > data.Channels {
			L.ArgError(3, fmt.Sprintf("got channel %d, want 1 to %d", channel, data.Channels))
		}
		i = i*data.Channels + channel - 1
	}
	if i < 0 || i >= len(data.Samples) {
		L.ArgError(2, fmt.Sprintf("sample %d is out of range, which is 0 to %d", i, len(data.Samples)-1))
	}
	return &data.Samples[i]
}

func soundDataGetSample(L *lua.LState) int {
	return pushNumbers(L, float64(*checkSample(L, L.GetTop() > 2))/math.MaxInt16)
}

func soundDataSetSample(L *lua.LState) int {
	withChannel := L.GetTop() > 3
	sample, value := checkSample(L, withChannel), checkNumber(L, max(L.GetTop(), 3))
	*sample = int16(whole(min(max(value, -1), 1) * math.MaxInt16))
	return 0
}
