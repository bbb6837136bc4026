package desktop

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
)

// SetMode implements gfx.Display.
func (w *Window) SetMode(mode gfx.Mode) gfx.Extent {
	if !w.isOpen {
		w.isOpen = true
		w.opened <- mode
	}
	w.turn.Lock()
	defer w.turn.Unlock()
	if mode != w.mode {
		w.apply(mode)
	}
	if w.events.closed {
		w.events.closed = false
		ebiten.SetWindowVisible(true)
	}
	return w.extent
}

func (w *Window) apply(mode gfx.Mode) {
	width, height := mode.Width, mode.Height
	if mode.Width == 0 || mode.Height == 0 {
		width, height = w.DesktopSize()
	}
	resizing := ebiten.WindowResizingModeDisabled
	if mode.Resizable {
		resizing = ebiten.WindowResizingModeEnabled
	}
	ebiten.SetWindowResizingMode(resizing)
	ebiten.SetWindowSizeLimits(mode.MinWidth, mode.MinHeight, -1, -1)
	ebiten.SetWindowDecorated(!mode.Borderless)
	ebiten.SetVsyncEnabled(mode.VSync || inBrowser) // which shows no more frames than that
	ebiten.SetFullscreen(mode.Fullscreen)
	ebiten.SetWindowSize(width, height)
	if mode.Fullscreen {
		width, height = w.DesktopSize()
	}
	w.mode, w.extent = mode, measureOf(float64(width), float64(height)).extent(mode)
	w.events.pointer.unitScale = w.unitScale()
}

// SetTitle implements gfx.Display.
func (w *Window) SetTitle(title string) {
	setTitle(systemText(title[:min(len(title), maxTitleBytes)]))
}

// systemText is what a desktop can take of a Lua string: UTF-8, as far as the first NUL.
func systemText(text string) string {
	text, _, _ = strings.Cut(text, "\x00")
	return strings.ToValidUTF8(text, "\uFFFD")
}

// DesktopSize implements gfx.Display.
func (w *Window) DesktopSize() (width, height int) {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.Size()
	}
	return gfx.Null{}.DesktopSize()
}

// Present implements gfx.Display.
func (w *Window) Present(frame gfx.Surface) {
	w.queued = 0
	w.turn.Lock()
	finished := frame.(*surface)
	finished.shown = true
	shown := w.events.pointer.over(finished.image, w.units())
	w.turn.Unlock()
	w.frames <- shown
	<-w.resume
}

// Poll implements input.Device.
func (w *Window) Poll(events []input.Event) []input.Event {
	if !w.isOpen {
		return events
	}
	w.turn.Lock()
	defer w.turn.Unlock()
	return w.events.take(events)
}
