// Package desktop is the real window, GPU and speaker, on Ebitengine and oto.
package desktop

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/gfx"
	"hotdeck/engine/glsl"
	"hotdeck/engine/input"
)

const (
	// How long one Update waits for a frame before it goes back to look after the window.
	framePatience = 100 * time.Millisecond
	// How long a game whose context has ended may take to return, before Run does so without it.
	stopPatience = 2 * time.Second
)

// Available returns nil if there is a display to open a window on, or else the reason in one line.
// Like Window.Run, it must be called on the main goroutine.
func Available() error {
	switch runtime.GOOS {
	case "windows", "darwin", "js":
		return nil
	}
	display := os.Getenv("DISPLAY")
	if display == "" {
		return errors.New("there is no display to open a window on (DISPLAY is not set)")
	}
	if ebiten.Monitor() == nil {
		return fmt.Errorf("cannot open display %q (is its X server running, and libX11 installed?)", display)
	}
	return nil
}

// Window is a gfx.Display and an input.Device, for the goroutine that Run starts.
type Window struct {
	// The main goroutine holds turn except while Update waits for a frame, so the game reaches
	// Ebitengine only during Update, however long its frames take. It guards the fields below.
	turn sync.Mutex
	gpu
	events eventReader
	mode   gfx.Mode
	extent gfx.Extent

	opened chan gfx.Mode
	frames chan *ebiten.Image
	resume chan struct{}
	isOpen bool // the game's goroutine alone uses this
}

// NewWindow returns a window that is not yet open.
func NewWindow() *Window {
	w := &Window{opened: make(chan gfx.Mode), frames: make(chan *ebiten.Image), resume: make(chan struct{})}
	w.gpu = gpu{turn: &w.turn, plain: newEffect(&glsl.Program{})}
	return w
}

// Run calls play on a new goroutine, and runs the window, which opens at play's first SetMode. The
// context that play gets also ends when the player closes a window that will not respond.
// Run must be called on the main goroutine, and only once in a process.
func (w *Window) Run(ctx context.Context, play func(context.Context) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	w.turn.Lock()
	l := &loop{
		Window: w, ctx: ctx, cancel: cancel,
		done: make(chan error, 1), patience: time.NewTimer(framePatience), lastAlive: time.Now(),
	}
	go func() { l.done <- play(ctx) }()

	select {
	case err := <-l.done:
		return err
	case mode := <-w.opened:
		w.apply(mode)
	}
	w.events.page.watch()
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetWindowClosingHandled(true)
	if err := ebiten.RunGameWithOptions(l, &ebiten.RunGameOptions{X11ClassName: "Hotdeck", X11InstanceName: "hotdeck"}); err != nil {
		return fmt.Errorf("the window failed: %s", strings.Join(strings.Fields(err.Error()), " "))
	}
	return l.result
}

// loop is the ebiten.Game that takes turns with the game's goroutine.
type loop struct {
	*Window
	ctx       context.Context
	cancel    context.CancelFunc
	done      chan error
	result    error
	patience  *time.Timer
	frame     *ebiten.Image // set while the game waits in Present
	shown     *ebiten.Image // the last frame
	measured  measure       // at the last layout
	lastAlive time.Time     // when ctx was last seen not to have ended
}

func (l *loop) Update() error {
	l.events.read(l.units())
	if l.events.closing.overdue(time.Now()) {
		l.cancel()
	}
	if l.ctx.Err() == nil {
		l.lastAlive = time.Now()
	} else if time.Since(l.lastAlive) > stopPatience {
		return ebiten.Termination
	}

	l.turn.Unlock()
	defer l.turn.Lock()
	if l.frame != nil {
		l.frame = nil
		l.resume <- struct{}{}
	}
	l.patience.Reset(framePatience)
	select {
	case l.frame = <-l.frames:
	case <-l.patience.C:
	case l.result = <-l.done:
		return ebiten.Termination
	}
	return nil
}

// Draw only tells Ebitengine that there is a new frame. Copying it here would cost a pass over every pixel.
func (l *loop) Draw(offscreen *ebiten.Image) {
	if l.frame != nil {
		l.shown = l.frame
		offscreen.Set(0, 0, color.Black)
	}
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer.
func (l *loop) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, placement ebiten.GeoM) {
	if l.shown == nil {
		return
	}
	var toWindow ebiten.GeoM
	if pixels, units := l.shown.Bounds().Size(), l.units(); pixels != screen.Bounds().Size() { // else any rounding would blur it
		toWindow.Scale(float64(units.X)/float64(pixels.X), float64(units.Y)/float64(pixels.Y))
		toWindow.Concat(placement)
	}
	ebiten.DefaultDrawFinalScreen(screen, l.shown, toWindow)
}

// LayoutF implements ebiten.LayoutFer. It gives the size in the game's units, which Ebitengine then uses for the pointer.
// Until the game has heard of a resize, its picture is stretched.
func (l *loop) LayoutF(width, height float64) (float64, float64) {
	if now := measureOf(width, height); now != l.measured || inBrowser {
		l.measured = now
		if extent := now.room(l.mode).extent(l.mode); extent != l.extent { // else the game asked for it itself
			l.extent = extent
			l.events.pointer.unitScale = l.unitScale()
			l.events.add(input.Event{Kind: input.Resize, X: float64(extent.Window.X), Y: float64(extent.Window.Y), Pixels: extent.Pixels})
		}
	}
	return float64(l.units().X), float64(l.units().Y)
}

// Layout implements ebiten.Game, which prefers LayoutF.
func (l *loop) Layout(int, int) (int, int) { return l.units().X, l.units().Y }
