package luaapi

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/love"
)

// fail gives an error to the game's own love.errorhandler, or else shows it. It returns errMended if the game is to go on.
func (g *Game) fail(failure error) (lua.LValue, error) {
	unreported, screen := failure, g.describe(failure)
	if g.options.OnError != nil {
		g.options.OnError(failure)
		unreported = nil
	}
	if g.unhide != nil {
		g.unhide()
	}
	g.failed, g.reloaded, g.unhide = true, nil, nil
	resume := g.host.Suspend()
	result, err := g.handle(failure)
	if errors.Is(err, love.ErrUnhandled) && g.options.OnError != nil {
		err = g.showError(screen)
	}
	g.failed = false

	if status, ok := errors.AsType[dialect.Exit](err); ok {
		return lua.LNumber(status), unreported
	}
	switch mended := errors.Is(err, errMended); {
	case errors.Is(g.stop, errRestart), mended && (g.boot != nil || g.livesInLoad):
		g.stop, g.paused, g.keepMatch = nil, false, true
		return restartStatus, nil
	case mended:
		resume()
		g.started = false
		return nil, errMended
	case err == nil:
		return result, unreported
	case g.stop != nil && !errors.Is(g.stop, errStopped):
		return failedStatus, g.stop
	}
	return failedStatus, unreported
}

// handle runs the game's own error screen, or returns love.ErrUnhandled.
func (g *Game) handle(failure error) (lua.LValue, error) {
	g.state.LimitTime(loadTimeLimit)
	result, err := g.host.HandleError(failure)
	if err == nil && result.Type() == lua.LTFunction {
		frame := result
		result, err = g.runFrames(func() lua.LValue { return frame })
	} else {
		result = failedStatus
	}
	_, exits := errors.AsType[dialect.Exit](err)
	if err == nil || exits || g.stop != nil || errors.Is(err, errMended) || errors.Is(err, love.ErrUnhandled) {
		return result, err
	}
	g.warn("the game's error handler failed too: " + err.Error())
	return failedStatus, love.ErrUnhandled
}

// showError is the error screen, which stays until a reload, or until the player restarts or leaves.
func (g *Game) showError(screen errorScreen) error {
	g.host.OpenWindow()
	device := gameInput{g.options.Input, g}
	device.SetCursor(input.Arrow, true)
	for !g.cancelled() && g.stop == nil {
		graphics := g.host.Graphics()
		for _, e := range device.Poll(nil) {
			switch {
			case e.Kind == input.Quit, e.Kind == input.KeyDown && e.Key == "escape":
				return errStopped
			case e.Kind == input.KeyDown && e.Key == restartKey:
				g.askRestart()
			case e.Kind == input.Resize:
				g.host.Resize(e)
			}
		}
		graphics.Aside(func() { g.overlay.painterFor(graphics).errorScreen(screen) })
		g.show()
		g.state.LimitTime(loadTimeLimit)
		if err := g.runHooks(); err != nil {
			return err
		}
	}
	return errStopped
}
