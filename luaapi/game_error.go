package luaapi

import (
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/love"
)

// fail gives an error to the game's own love.errorhandler, or else shows it.
func (g *Game) fail(failure error) (lua.LValue, error) {
	unreported := failure
	if g.options.OnError != nil {
		g.options.OnError(failure)
		unreported = nil
	}
	g.state.LimitTime(loadTimeLimit)
	result, err := g.host.HandleError(failure)
	if err == nil && result.Type() == lua.LTFunction {
		result, err = g.runFrames(result)
	} else {
		result = failedStatus
	}
	if status, ok := errors.AsType[dialect.Exit](err); ok {
		return lua.LNumber(status), unreported
	}
	switch {
	case err == nil:
		return result, unreported
	case errors.Is(g.stop, errStopped):
		return failedStatus, unreported
	case g.stop != nil:
		return failedStatus, g.stop
	case !errors.Is(err, love.ErrUnhandled):
		g.warn("the game's error handler failed too: " + err.Error())
	}
	if g.options.OnError != nil {
		g.silence()
		g.showError(failure)
	}
	return failedStatus, unreported
}

// showError is the error screen, which stays until the player leaves it.
func (g *Game) showError(failure error) {
	g.host.OpenWindow()
	graphics, device := g.host.Graphics(), gameInput{g.options.Input, g}
	g.host.FreePointer()
	problem := report.ProblemsOf(failure)[0]
	source, traceback := g.mod.sourceLine(problem), Traceback(failure)
	for !g.cancelled() {
		for _, e := range device.Poll(nil) {
			if e.Kind == input.Quit || e.Kind == input.KeyDown && e.Key == "escape" {
				return
			}
			if e.Kind == input.Resize {
				graphics.Resize(int(e.X), int(e.Y))
			}
		}
		graphics.Aside(func() { g.overlay.painterFor(graphics).errorScreen(problem, source, traceback) })
		g.show()
		g.state.LimitTime(loadTimeLimit)
		g.runHooks()
	}
}

// sourceLine quotes the line that a problem is on, with its number, or gives "".
func (m *Mod) sourceLine(problem report.Problem) string {
	source, err := m.set.Read(problem.File)
	lines := strings.Split(strings.TrimPrefix(string(source), "\uFEFF"), "\n")
	if err != nil || problem.Line < 1 || problem.Line > len(lines) {
		return ""
	}
	return fmt.Sprintf("%d │ %s", problem.Line, strings.TrimSpace(lines[problem.Line-1]))
}

func (p *painter) errorScreen(problem report.Problem, source, traceback string) {
	const margin, maxMessageRows, maxTracebackRows = 40, 10, 40
	screen := p.Screen().Whole().Rect
	width := screen.W - 2*margin
	p.Clear(panelColor)
	p.ink(levelColors[Error])
	p.Rectangle(gfx.Fill, gfx.Rect{W: screen.W, H: 4}, gfx.Point{}, 0)

	heading := []paragraph{wrap(p.heading, levelColors[Error], "The game has stopped", width, 1)}
	y := p.column(heading, margin, margin, width) + rowGap
	cause := []paragraph{wrap(p.title, titleColor, problem.Error(), width, maxMessageRows)}
	if source != "" {
		cause = append(cause, p.wrapLine(NoticeLine{Text: source, Code: true}, width, maxTitleRows))
	}
	y = p.column(cause, margin, y, width) + rowGap
	p.column([]paragraph{wrap(p.code, faintColor, traceback, width, maxTracebackRows)}, margin, y, width)

	p.ink(wellColor)
	p.Rectangle(gfx.Fill, gfx.Rect{Y: screen.H - margin, W: screen.W, H: margin}, gfx.Point{}, 0)
	p.write(p.body, faintColor, "Press Escape to quit. The terminal has this message too.", margin, screen.H-margin+12)
}
