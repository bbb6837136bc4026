package love

import (
	"embed"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
	"hotdeck/engine/sound"
)

// Unplugged returns the options of a game with no files or devices, for which time stands still.
func Unplugged() Options {
	return Options{
		Files: embed.FS{}, Display: gfx.Null{}, Input: input.Null{}, Mixer: sound.NewMixer(sound.Null{}),
		Clock: still{}, Loop: still{},
	}
}

// still is a Clock that stands still and a Loop that never ends the game.
type still struct{}

func (still) Now() float64    { return 0 }
func (still) Step() float64   { return 0 }
func (still) Sleep(float64)   {}
func (still) Pumping() error  { return nil }
func (still) EndFrame() error { return nil }
