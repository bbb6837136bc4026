package luaapi

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"hotdeck/engine/input"
)

// Fast frames reach the window only now and then. The GPU's queue grows until one does.
const (
	maxUnshownFrames = 50
	maxUnshownTime   = 30 * time.Millisecond
)

// gameLoop is the Game as love.Loop, which keeps those methods out of the public API.
type gameLoop struct{ *Game }

func (l gameLoop) Pumping() error  { return l.start() }
func (l gameLoop) EndFrame() error { return l.endFrame() }

// start marks the end of loading, however the game's main loop is written.
func (g *Game) start() error {
	if g.notePause(); g.started {
		return nil
	}
	return g.betweenFrames()
}

func (g *Game) endFrame() error {
	if g.paused {
		return nil // an eval presented
	}
	g.notePause()
	if err := g.drawPrompt(g.host.Graphics()); err != nil {
		return err
	}
	g.show()
	g.frames++
	g.mixer.Advance(g.clock.endFrame())
	g.host.SettleInput()
	defer g.profiler.attach() // anew, so that the wait for the display is charged to no line
	return g.betweenFrames()
}

// show draws the panel and the notices with the frame, and gives it to the window at the run's pace.
func (g *Game) show() { g.showWith(g.panel) }

func (g *Game) showWith(panel *panel) {
	if graphics := g.host.Graphics(); graphics != nil {
		room := graphics.Screen().Whole().Rect
		if g.canvas = panel.draw(graphics); g.canvas != nil {
			room = panel.Room()
		}
		g.canvas = g.overlay.draw(graphics, g.canvas, room, g.clock.Now())
	}
	g.unshown++
	if !g.fixedSteps() || g.unshown >= maxUnshownFrames || time.Since(g.lastShownAt) > maxUnshownTime {
		g.present()
	}
}

func (g *Game) present() {
	graphics := g.host.Graphics()
	if graphics != nil {
		g.options.Display.Present(graphics.FrameOf(cmp.Or(g.canvas, graphics.Screen())))
	}
	if !g.fixedSteps() && (graphics == nil || g.headless()) { // no display sets the pace
		time.Sleep(time.Second/framesPerSecond - time.Since(g.lastShownAt))
	}
	g.unshown, g.lastShownAt = 0, time.Now()
}

// betweenFrames does the host's own work. An error from it ends the run.
func (g *Game) betweenFrames() error {
	g.started, g.paused = true, true
	g.state.LimitTime(loadTimeLimit)
	failure := g.runHooks()
	switch {
	case g.stop != nil:
	case g.cancelled(), g.options.Frames > 0 && g.frames >= g.options.Frames:
		g.stop = errStopped
	case g.script != nil:
		if g.stop = g.script.advance(); errors.Is(g.stop, errMended) {
			g.stop, failure = nil, errMended
		}
	}
	g.paused = g.stop != nil // love.quit may still present
	g.panel.beginFrame()
	g.state.LimitTime(frameTimeLimit)
	return cmp.Or(g.stop, failure)
}

// runHooks returns an error of love.reloaded's, or errMended if the game has failed and now has been edited.
func (g *Game) runHooks() error {
	g.panel.update()
	for _, press := range g.overlay.takePressed() {
		press()
	}
	if !g.loading() {
		g.poll()
	}
	if g.venue != nil {
		g.venue.catchUp(g.clock.Now(), g.botDelay())
	}
	if g.options.BetweenFrames != nil {
		g.options.BetweenFrames()
	}
	return g.announceReload()
}

func (g *Game) cancelled() bool {
	select {
	case <-g.done:
		return true
	default:
		return false
	}
}

// gameInput is what the game hears: the player or else the script, less what the overlay takes.
type gameInput struct {
	input.Device
	game *Game
}

func (in gameInput) Poll(events []input.Event) []input.Event {
	events, in.game.delayed = in.Device.Poll(append(events, in.game.delayed...)), nil
	if script := in.game.script; script != nil {
		events = slices.DeleteFunc(events, func(e input.Event) bool { return e.Kind != input.Quit && e.Kind != input.Resize })
		events, script.events = append(events, script.events...), nil
	}
	heard := events[:0]
	for _, e := range events {
		if g := in.game; !g.overlay.takes(e) && !g.panel.takes(&e) && !g.prompt.takes(e) {
			heard = append(heard, e)
		}
	}
	return heard
}

func (in gameInput) PollJoysticks(states []input.Joystick) []input.Joystick {
	if script := in.game.script; script != nil {
		return script.pads.poll(states)
	}
	return in.Device.PollJoysticks(states)
}

// desktop is nil under a script, which leaves the player's pointer and clipboard alone.
func (g *Game) desktop() input.Desktop {
	if desktop, ok := g.options.Input.(input.Desktop); ok && g.script == nil {
		return desktop
	}
	return nil
}
