//go:build !js

package desktop

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/input"
)

const (
	inBrowser  = false
	wheelNotch = 1
)

// page is a browser's. On a desktop Ebitengine has no touches, as the system makes a mouse of a finger.
type page struct{}

func (page) watch()                         {}
func (page) read(image.Point) []input.Event { return nil }

func isVisible() bool           { return !ebiten.IsWindowMinimized() }
func setTitle(title string)     { ebiten.SetWindowTitle(title) }
func setIcon(icon *image.NRGBA) { ebiten.SetWindowIcon([]image.Image{icon}) }
