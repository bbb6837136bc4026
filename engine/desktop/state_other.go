//go:build !linux

package desktop

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/gfx"
)

func requestState(state gfx.WindowState) {
	switch state {
	case gfx.WindowMinimized:
		ebiten.MinimizeWindow()
	case gfx.WindowMaximized:
		ebiten.MaximizeWindow()
	default:
		// Ebitengine panics if there is nothing to restore, and the player can see to that at any moment.
		defer func() { _ = recover() }()
		ebiten.RestoreWindow()
	}
}
