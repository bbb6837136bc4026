package love

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/sound"
)

const sampleBytes = 2 // in memory, whatever the depth

// soundData keeps a sample of 8 bits in the high byte of 16.
type soundData struct {
	sound.Clip
	shared *sound.Clip // if set, others use the same samples, so they are copied before a change
}

func sharedSoundData(clip *sound.Clip) *soundData { return &soundData{*clip, clip} }

// snapshot gives the sound as it is now. It never changes.
func (d *soundData) snapshot() *sound.Clip {
	if d.shared == nil {
		d.shared = &sound.Clip{Format: d.Format, Samples: d.Samples}
	}
	return d.shared
}

func (h *Host) soundModule() functions {
	return functions{"newSoundData": h.soundNewSoundData, "newDecoder": h.soundNewDecoder}
}

func (*soundData) types() []string { return []string{"SoundData", "Data"} }

func (*soundData) methods(h *Host) functions {
	return merged(formatMethods(func(L *lua.LState) sound.Format { return checkSoundData(L).Format }), functions{
		"getDuration": func(L *lua.LState) int {
			data := checkSoundData(L)
			return pushNumbers(L, float32(float64(data.Frames())/float64(data.Rate)))
		},
		"clone": func(L *lua.LState) int {
			return push(L, h.wrap(sharedSoundData(checkSoundData(L).snapshot())))
		},
		"getSampleCount": func(L *lua.LState) int { return pushNumbers(L, checkSoundData(L).Frames()) },
		"getSample":      soundDataGetSample,
		"setSample":      h.soundDataSetSample,
		"getSize":        func(L *lua.LState) int { return pushNumbers(L, checkSoundData(L).size()) },
		"getString":      h.soundDataGetString,
		"getFFIPointer":  constant(lua.LNil), // as in a LÖVE that has no ffi
		"getPointer":     refusing("Data:getPointer is not available: a mod has no ffi to use a pointer with (try getSample)"),
	})
}

// formatMethods are what SoundData and Decoder have in common.
func formatMethods(self func(*lua.LState) sound.Format) functions {
	channels := func(L *lua.LState) int { return pushNumbers(L, self(L).Channels) }
	return functions{
		"getBitDepth":     func(L *lua.LState) int { return pushNumbers(L, self(L).Bits) },
		"getSampleRate":   func(L *lua.LState) int { return pushNumbers(L, self(L).Rate) },
		"getChannelCount": channels,
		"getChannels":     channels,
	}
}

func checkSoundData(L *lua.LState) *soundData { return checkObject[*soundData](L, 1, "SoundData") }

// size is the number of bytes that the game sees.
func (d *soundData) size() int { return len(d.Samples) * (d.Bits / 8) }

// scale gives the value of a full sample at the data's depth, and the bits below that depth.
func (d *soundData) scale() (full float64, unused int) {
	return float64(int(1)<<(d.Bits-1) - 1), 16 - d.Bits
}

func (h *Host) copyClip(format sound.Format, samples []int16) *sound.Clip {
	h.state.Allocate(sampleBytes * len(samples))
	return &sound.Clip{Format: format, Samples: slices.Clone(samples)}
}

// soundNewSoundData implements newSoundData(file), newSoundData(decoder) and
// newSoundData(samples, rate, bits, channels).
func (h *Host) soundNewSoundData(L *lua.LState) int {
	if _, isCount := toNumber(L.Get(1)); !isCount {
		if d, ok := toObject[*soundDecoder](L, L.Get(1)); ok {
			return push(L, h.wrap(&soundData{Clip: *h.readClip(L, d, d.Remaining())}))
		}
		return push(L, h.wrap(sharedSoundData(h.loadClip(L, 1))))
	}
	frames, format := checkInt(L, 1), sound.Format{Rate: optInt(L, 2, 44100), Bits: optInt(L, 3, 16), Channels: optInt(L, 4, 2)}
	if frames < 1 {
		L.ArgError(1, fmt.Sprintf("got %d, want at least one sample", frames))
	}
	must(L, format.Check(frames))
	h.state.Allocate(sampleBytes * frames * format.Channels)
	return push(L, h.wrap(&soundData{Clip: sound.Clip{Format: format, Samples: make([]int16, frames*format.Channels)}}))
}

func (h *Host) soundDataGetString(L *lua.LState) int {
	data := checkSoundData(L)
	h.state.Reserve(data.size())
	content := make([]byte, 0, data.size())
	for _, sample := range data.Samples {
		if data.Bits == 8 {
			content = append(content, byte(sample>>8+128))
		} else {
			content = binary.LittleEndian.AppendUint16(content, uint16(sample))
		}
	}
	return pushString(L, string(content))
}

// checkSample reads an index, which may be a frame followed by a channel.
func (d *soundData) checkSample(L *lua.LState, withChannel bool) *int16 {
	i := math.Floor(checkNumber(L, 2))
	if withChannel {
		channel := checkInt(L, 3)
		if channel < 1 || channel > d.Channels {
			L.ArgError(3, fmt.Sprintf("got channel %d, want 1 to %d", channel, d.Channels))
		}
		i = i*float64(d.Channels) + float64(channel-1)
	}
	if !(i >= 0 && i < float64(len(d.Samples))) {
		L.ArgError(2, fmt.Sprintf("sample %.0f is out of range, which is 0 to %d", i, len(d.Samples)-1))
	}
	return &d.Samples[int(i)]
}

func soundDataGetSample(L *lua.LState) int {
	data := checkSoundData(L)
	full, unused := data.scale()
	return pushNumbers(L, float64(*data.checkSample(L, !absent(L, 3))>>unused)/full)
}

func (h *Host) soundDataSetSample(L *lua.LState) int {
	data, last := checkSoundData(L), 3
	if !absent(L, 4) {
		last = 4
	}
	full, unused := data.scale()
	level := min(max(checkNumber(L, last), -1), 1) * full
	if data.Bits == 8 { // these are stored without a sign, so they round down
		level = math.Floor(level)
	}
	if data.shared != nil {
		*data = soundData{Clip: *h.copyClip(data.Format, data.Samples)}
	}
	*data.checkSample(L, last == 4) = int16(whole(level)) << unused
	return 0
}
