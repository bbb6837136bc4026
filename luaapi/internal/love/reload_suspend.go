package love

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/sound"
	"hotdeck/luaapi/internal/reload"
)

// frameStart is what a frame that fails must not leave changed.
type frameStart struct {
	graphics gfx.Checkpoint
	pointer  pointer
}

// suspension is a game that has stopped at an error.
type suspension struct {
	frameStart
	sounds   map[*sound.Voice]heldSound
	settings []reload.Setting // of the host, which reloads have changed since
}

type heldSound struct {
	position float64
	playing  bool
}

// noteFrame is called wherever a frame begins.
func (h *Host) noteFrame() {
	if h.reloading != nil {
		h.reloading.frame = frameStart{h.gfx.Checkpoint(), h.mouse.pointer}
	}
}

func (s *suspension) note(setting reload.Setting) {
	s.settings = append(slices.DeleteFunc(s.settings, func(old reload.Setting) bool { return old.Name == setting.Name }), setting)
}

// Suspend follows an error in mid-frame. It pauses the sounds, frees the pointer, and undoes what the frame had done to the graphics state.
// Whatever the game's own error handler does to those, resume goes on from the start of that frame, with the settings that reloads
// have changed in between, and with no key held. Without Options.Follow a game cannot resume.
func (h *Host) Suspend() (resume func()) {
	held := &suspension{sounds: map[*sound.Voice]heldSound{}}
	for _, voice := range h.options.Mixer.Active() {
		playing := voice.Playing()
		voice.Pause()
		held.sounds[voice] = heldSound{voice.Position(), playing}
	}
	h.FreePointer()
	r := h.reloading
	if r == nil {
		return func() {}
	}
	held.frameStart, r.suspension = r.frame, held
	h.gfx.Rewind(held.graphics)
	h.gfx.SetTarget(gfx.Target{}) // a reload cannot resize the window under a canvas
	width, height := h.screenSize()
	return func() {
		r.suspension = nil
		h.resume(held)
		h.noticeResize(width, height)
	}
}

func (h *Host) resume(held *suspension) {
	h.mouse.pointer = held.pointer
	h.gfx.Rewind(held.graphics)
	for _, setting := range held.settings {
		_ = h.set(lua.LNil, setting) // it has worked once, and a reload said so
	}
	h.showPointer(h.mouse.pointer)
	h.noteFrame()
	var playing []*sound.Voice
	for voice, was := range held.sounds {
		if voice.Position() == 0 { // the error handler may have stopped it
			voice.Seek(was.position)
		}
		if was.playing {
			playing = append(playing, voice)
		}
	}
	if len(playing) > 0 {
		h.options.Mixer.Play(playing...)
	}
	for _, release := range h.input.Releases() {
		h.receive(release)
	}
	h.SkipTime()
}
