package desktop

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
)

// No desktop lets its screen saver start sooner than this.
const wakeInterval = 30 * time.Second

// An X server ends a program that sends it too much at once, and keeps a position in 16 bits.
const (
	maxIconSide   = 256
	maxTitleBytes = 1000
	maxOffset     = 1 << 14
)

var (
	_ gfx.Windowing = (*Window)(nil)
	_ input.Desktop = (*Window)(nil)
)

// ifOpen calls act during an Update, or not at all if the window has yet to open.
func (w *Window) ifOpen(act func()) {
	if w.isOpen {
		w.turn.Lock()
		defer w.turn.Unlock()
		act()
	}
}

// Monitors implements gfx.Windowing.
func (w *Window) Monitors() (monitors []gfx.Monitor) {
	for _, monitor := range ebiten.AppendMonitors(nil) {
		width, height := monitor.Size()
		monitors = append(monitors, gfx.Monitor{Name: monitor.Name(), Width: width, Height: height})
	}
	if monitors == nil {
		width, height := w.DesktopSize()
		return []gfx.Monitor{{Width: width, Height: height}}
	}
	return monitors
}

// Position implements gfx.Windowing.
func (w *Window) Position() (at image.Point, monitor int) {
	w.ifOpen(func() {
		if !w.mode.Fullscreen {
			at = image.Pt(ebiten.WindowPosition())
		}
		monitor = max(slices.Index(ebiten.AppendMonitors(nil), ebiten.Monitor()), 0)
	})
	return at, monitor
}

// Move implements gfx.Windowing.
func (w *Window) Move(to image.Point, monitor int) {
	w.ifOpen(func() {
		if all := ebiten.AppendMonitors(nil); monitor < len(all) && all[monitor] != ebiten.Monitor() {
			ebiten.SetMonitor(all[monitor])
		}
		ebiten.SetWindowPosition(min(max(to.X, -maxOffset), maxOffset), min(max(to.Y, -maxOffset), maxOffset))
	})
}

// State implements gfx.Windowing.
func (w *Window) State() (state gfx.WindowState) {
	w.ifOpen(func() {
		if ebiten.IsWindowMinimized() {
			state = gfx.WindowMinimized
		} else if ebiten.IsWindowMaximized() {
			state = gfx.WindowMaximized
		}
	})
	return state
}

// SetState implements gfx.Windowing.
func (w *Window) SetState(state gfx.WindowState) {
	w.ifOpen(func() {
		if state == gfx.WindowClosed {
			w.events.closed = true
			ebiten.SetWindowVisible(false)
		} else {
			requestState(state)
		}
	})
}

// SetIcon implements gfx.Windowing.
func (w *Window) SetIcon(icon *image.NRGBA) {
	size := icon.Rect.Size()
	if longest := max(size.X, size.Y); longest > maxIconSide {
		small := image.NewNRGBA(image.Rect(0, 0, max(size.X*maxIconSide/longest, 1), max(size.Y*maxIconSide/longest, 1)))
		draw.ApproxBiLinear.Scale(small, small.Rect, icon, icon.Rect, draw.Src, nil)
		icon = small
	}
	setIcon(icon)
}

// RequestAttention implements gfx.Windowing.
func (w *Window) RequestAttention() { w.ifOpen(ebiten.RequestAttention) }

// KeepAwake implements gfx.Windowing.
func (w *Window) KeepAwake(wanted bool) (awake bool) {
	w.ifOpen(func() {
		awake = wanted && postponeSleep()
		w.events.awake = awake
	})
	return awake
}

func (r *eventReader) stayAwake(now time.Time) {
	if r.awake && now.Sub(r.lastWoken) > wakeInterval {
		r.awake, r.lastWoken = postponeSleep(), now
	}
}
