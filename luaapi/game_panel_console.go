package luaapi

import (
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"hotdeck/engine/gfx"
	"hotdeck/luaapi/internal/hud"
)

const (
	mostLogLines   = 2000
	longestLogLine = 1000 // bytes
)

// consoleTab runs Lua in the rules or the view, and shows what the game prints.
type consoleTab struct {
	*panel
	inRules bool
	field   hud.Field
	list    hud.List
	log     consoleLog
	history []string // unless the Workbench keeps it
}

func newConsoleTab(p *panel) *consoleTab {
	t := &consoleTab{panel: p, inRules: p.bench != nil, list: hud.List{Follows: true}}
	t.field = hud.Field{Submit: t.run, Complete: t.complete, History: func() []string { return t.history }}
	if p.bench != nil {
		t.field.History = p.bench.History
	}
	if stdout, ok := p.game.mod.options.Stdout.(*tappedOutput); ok {
		stdout.tap.Store(&t.log)
	}
	return t
}

func (*consoleTab) Title() string { return "Console" }

func (t *consoleTab) Page() hud.Page {
	t.list.Rows = t.log.rows()
	page := hud.Page{
		Field: &t.field, List: &t.list, Hint: "Tab completes, ↑ recalls, Ctrl+L clears. Ctrl+1, 2… turn the tabs; Esc gives the game the keys.",
		Empty: "Lua in the view: its globals, love.* and its modules through require.\n\nWhat the game prints shows here too.",
	}
	t.field.Prompt, t.field.Placeholder = "view> ", "love.timer.getFPS()"
	if t.inRules {
		t.field.Prompt, t.field.Placeholder = "rules> ", "game.state"
		page.Empty = "Lua in the rules, where game is the match. A change is logged as a cheat, so replays still work.\n\nWhat the game prints shows here too."
	}
	if t.bench != nil {
		page.Hint = "Ctrl+R swaps rules and view. " + page.Hint
		page.Tools = []hud.Tool{
			{Label: "Rules", On: t.inRules, Press: func() { t.inRules = true }},
			{Label: "View", On: !t.inRules, Press: func() { t.inRules = false }},
		}
		page.Tools[slices.IndexFunc(page.Tools, func(tool hud.Tool) bool { return !tool.On })].Key = "r"
	}
	page.Tools = append(page.Tools, hud.Tool{Label: "Clear", Key: "l", Press: t.log.clear})
	return page
}

func (t *consoleTab) run(line string) {
	if strings.TrimSpace(line) == "" {
		return
	}
	if t.bench != nil {
		t.bench.Remember(line)
	} else {
		t.history = slices.Compact(append(t.history, line))
	}
	t.field.Set("")
	t.list.Rewind()
	t.log.add(append(span(t.field.Prompt, hud.AccentColor), span(line, hud.TitleColor)...))
	eval := t.game.evalToText
	if t.inRules {
		eval = t.bench.Eval
	}
	if result, err := eval(line); err != nil {
		t.log.addText(err.Error(), hud.BadColor)
	} else {
		t.log.addText(result, hud.CodeColor)
	}
}

func (t *consoleTab) complete(line string) (from int, names []string) {
	if t.inRules {
		return t.bench.Complete(line)
	}
	return completeInView(t.game.state, line)
}

// consoleLog is the latest lines of a console. A game's threads print to it too.
type consoleLog struct {
	mu      sync.Mutex
	lines   []hud.Row
	partial string // of a line that has yet to end
}

func (l *consoleLog) rows() []hud.Row {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clip(l.lines)
}

func (l *consoleLog) clear() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = nil
}

func (l *consoleLog) add(spans []hud.Span) {
	const mostRows = 12
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = append(l.lines[max(len(l.lines)-mostLogLines+1, 0):], hud.Row{Spans: spans, Code: true, Lines: mostRows})
}

func (l *consoleLog) addText(text string, color gfx.Color) {
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, "\r\n"); len(line) > longestLogLine {
			line = strings.ToValidUTF8(line[:longestLogLine], "") + "…"
		}
		l.add(span(line, color))
	}
}

// printed takes what the game writes. States take turns at that.
func (l *consoleLog) printed(text string) {
	text = l.partial + text
	end := strings.LastIndexByte(text, '\n') + 1
	if len(text)-end > longestLogLine {
		end = len(text)
	}
	l.partial = text[end:]
	l.addText(text[:end], hud.TextColor)
}

// tappedOutput is a mod's standard output, which a console may listen to.
type tappedOutput struct {
	io.Writer
	tap atomic.Pointer[consoleLog]
}

func (o *tappedOutput) Write(text []byte) (int, error) {
	if log := o.tap.Load(); log != nil {
		log.printed(string(text))
	}
	return o.Writer.Write(text)
}
