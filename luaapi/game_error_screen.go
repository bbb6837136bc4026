package luaapi

import (
	"errors"
	"fmt"
	"strings"

	"hotdeck/engine/gfx"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/hud"
)

// errorScreen is what is known of an error at the moment that it happened.
type errorScreen struct {
	problem                   report.Problem
	source, locals, traceback string
	mendable                  bool
}

func (g *Game) describe(failure error) errorScreen {
	screen := errorScreen{problem: report.ProblemsOf(failure)[0], mendable: g.watcher != nil}
	screen.source = g.mod.sourceLine(screen.problem)
	var calls, locals []string
	for line := range strings.Lines(strings.TrimPrefix(Traceback(failure), "stack traceback:\n")) {
		if line = strings.TrimSpace(line); line != "[C]: ?" && !strings.HasPrefix(line, "hotdeck/boot.lua") {
			calls = append(calls, line)
		}
	}
	if raised, ok := errors.AsType[*dialect.Error](failure); ok {
		for _, local := range raised.Locals() {
			locals = append(locals, fmt.Sprintf("%s = %s", local.Name, dialect.Preview(*local.Slot)))
		}
	}
	screen.traceback, screen.locals = strings.Join(calls, "\n"), strings.Join(locals, "\n")
	return screen
}

func (p *painter) errorScreen(e errorScreen) {
	const margin, maxMessageRows, maxLocalRows, maxTracebackRows = 40, 8, 12, 40
	screen := p.Screen().Whole().Rect
	side := min(margin, screen.W/20)
	width := screen.W - 2*side
	p.Clear(hud.PanelColor)
	p.Ink(levelColors[Error])
	p.Rectangle(gfx.Fill, gfx.Rect{W: screen.W, H: 4}, gfx.Point{}, 0)

	heading := []hud.Paragraph{hud.Wrap(p.Heading, levelColors[Error], "The game has stopped", width, 1)}
	y := p.column(heading, side, side, width) + rowGap
	cause := []hud.Paragraph{hud.Wrap(p.Title, hud.TitleColor, e.problem.Error(), width, maxMessageRows)}
	if e.source != "" {
		cause = append(cause, p.wrapLine(NoticeLine{Text: e.source, Code: true}, width, maxTitleRows))
	}
	y = p.column(cause, side, y, width)
	section := func(title, text string, maxRows int) {
		if text != "" {
			rows := []hud.Paragraph{hud.Wrap(p.Title, hud.FaintColor, title, width, 1), hud.Wrap(p.Code, hud.TextColor, text, width, maxRows)}
			y = p.column(rows, side, y+2*rowGap, width)
		}
	}
	section("Variables", e.locals, maxLocalRows)
	section("Calls", e.traceback, maxTracebackRows)

	advice := "F5 restarts, and Escape quits."
	if e.mendable {
		advice = "Save a fix to go on from here. " + advice
	}
	footer := hud.Wrap(p.Body, hud.TextColor, advice, width, maxTitleRows)
	height := footer.Height + 2*panelPadding
	p.Ink(hud.WellColor)
	p.Rectangle(gfx.Fill, gfx.Rect{Y: screen.H - height, W: screen.W, H: height}, gfx.Point{}, 0)
	p.column([]hud.Paragraph{footer}, side, screen.H-height+panelPadding, width)
}
