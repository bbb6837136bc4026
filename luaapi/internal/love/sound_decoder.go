package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/sound"
)

const defaultDecodeBytes = 16384

// soundDecoder is a Decoder.
type soundDecoder struct {
	*sound.Decoder
	pieceBytes int // how much decode gives
}

func (*soundDecoder) types() []string { return []string{"Decoder"} }

func (*soundDecoder) methods(h *Host) functions {
	return merged(formatMethods(func(L *lua.LState) sound.Format { return checkSoundDecoder(L).Format }), functions{
		"getDuration": func(L *lua.LState) int {
			d := checkSoundDecoder(L)
			return pushNumbers(L, float64(d.Frames())/float64(d.Rate))
		},
		"seek": func(L *lua.LState) int {
			d := checkSoundDecoder(L)
			d.Seek(whole(checkOffset(L, 2) * float64(d.Rate)))
			return 0
		},
		"clone": func(L *lua.LState) int {
			d := checkSoundDecoder(L)
			return push(L, h.wrap(&soundDecoder{d.Clone(), d.pieceBytes}))
		},
		"decode": h.decoderDecode,
	})
}

func checkSoundDecoder(L *lua.LState) *soundDecoder {
	return checkObject[*soundDecoder](L, 1, "Decoder")
}

// readSound reads the file that is argument n.
func (h *Host) readSound(L *lua.LState, n int) (name string, content []byte) {
	if !isFile(L, n) {
		wrongType(L, n, "filename, File or FileData")
	}
	return fileName(L, n), decodeArgument(L, h, n, func(content []byte) ([]byte, error) { return content, nil })
}

func newSoundDecoder(L *lua.LState, name string, content []byte) *soundDecoder {
	d, err := sound.Open(content)
	if err != nil {
		L.RaiseError("Could not load %s: %v", name, err)
	}
	d.Name = name
	return &soundDecoder{d, defaultDecodeBytes}
}

func (h *Host) openSound(L *lua.LState, n int) *soundDecoder {
	name, content := h.readSound(L, n)
	return newSoundDecoder(L, name, content)
}

// loadClip decodes the whole of the file that is argument n. The clip is shared, and must not change.
func (h *Host) loadClip(L *lua.LState, n int) *sound.Clip {
	name, content := h.readSound(L, n)
	return h.options.Sounds.Clip(content, func() *sound.Clip {
		d := newSoundDecoder(L, name, content)
		return h.readClip(L, d, d.Frames())
	})
}

// readClip decodes up to so many frames. A sample costs about as much time as an instruction.
func (h *Host) readClip(L *lua.LState, d *soundDecoder, frames int) *sound.Clip {
	if frames = min(frames, d.Remaining()); d.Check(frames) == nil { // else ReadClip says why not
		h.state.Allocate(sampleBytes * frames * d.Channels)
	}
	clip, err := d.ReadClip(frames, h.state.Spend)
	if err != nil {
		L.RaiseError("Could not load %s: %v", d.Name, err)
	}
	return clip
}

func (h *Host) soundNewDecoder(L *lua.LState) int {
	d := h.openSound(L, 1)
	d.pieceBytes = max(optInt(L, 2, defaultDecodeBytes), 0)
	return push(L, h.wrap(d))
}

func (h *Host) decoderDecode(L *lua.LState) int {
	d := checkSoundDecoder(L)
	clip := h.readClip(L, d, d.pieceBytes/(d.Bits/8*d.Channels))
	if clip.Frames() == 0 {
		return push(L, lua.LNil)
	}
	return push(L, h.wrap(&soundData{Clip: *clip}))
}
