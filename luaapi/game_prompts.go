package luaapi

import (
	"cmp"
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
	"hotdeck/luaapi/internal/player"
)

// ownPromptsKey is the field of hotdeck.rules by which a view says that it shows prompts itself.
const ownPromptsKey = "own_prompts"

// stockPrompt runs hotdeck.ui's prompt widget above a view that does not show prompts. It lives in
// the view's Lua state, but only the host holds it, so neither the game's loop nor a reload can disturb it.
type stockPrompt struct {
	widget  *lua.LTable // nil unless a prompt is showing
	seat    int
	drawnAt float64
	events  []input.Event // for the widget to hear when it is next drawn
	held    []input.Event // presses whose releases the game must not hear either

	bySeat map[int]*lua.LTable // each widget made so far, with its fonts
}

// rulesSetting returns what the view has put in a field of hotdeck.rules.
func (g *Game) rulesSetting(key string) lua.LValue {
	if module, ok := g.state.Loaded().RawGetString("hotdeck.rules").(*lua.LTable); ok {
		return module.RawGetString(key)
	}
	return lua.LNil
}

// seatToPrompt returns the player's seat that the stock widget should be asking, or 0.
func (g *Game) seatToPrompt() int {
	if g.venue == nil || g.failed || g.host.Loading() {
		return 0
	}
	if lua.LVAsBool(g.rulesSetting(ownPromptsKey)) {
		return 0
	}
	return g.venue.seatAsked()
}

// drawPrompt gives the stock widget its input and draws it, if it is needed.
func (g *Game) drawPrompt(graphics *gfx.Graphics) (err error) {
	p, seat, now := &g.prompt, g.seatToPrompt(), g.clock.Now()
	if seat == 0 || graphics == nil {
		p.widget, p.events = nil, nil
		return nil
	}
	if p.widget == nil || p.seat != seat {
		if p.widget, err = g.promptWidget(seat); err != nil {
			return err
		}
		p.seat, p.drawnAt, p.events = seat, now, nil
	}
	call := func(method string, args ...lua.LValue) {
		if err == nil {
			_, err = g.state.Call(g.state.L.GetField(p.widget, method), append([]lua.LValue{p.widget}, args...)...)
		}
	}
	graphics.Aside(func() {
		for _, e := range p.events {
			x, y, button := lua.LNumber(e.X), lua.LNumber(e.Y), lua.LNumber(e.Button)
			switch e.Kind {
			case input.KeyDown:
				call("keypressed", lua.LString(e.Key))
			case input.MouseMove:
				call("mousemoved", x, y)
			case input.MouseDown:
				call("mousepressed", x, y, button)
			case input.MouseUp:
				call("mousereleased", x, y, button)
			}
		}
		call("update", lua.LNumber(now-p.drawnAt))
		call("draw")
	})
	p.drawnAt, p.events = now, nil
	return err
}

func (g *Game) promptWidget(seat int) (*lua.LTable, error) {
	if widget := g.prompt.bySeat[seat]; widget != nil {
		return widget, nil
	}
	class, classErr := g.state.Require("hotdeck.ui.prompt")
	codec, codecErr := player.NewCodec(g.state)
	if err := cmp.Or(classErr, codecErr); err != nil {
		return nil, err
	}
	options := g.state.L.NewTable()
	options.RawSetString("player", codec.Handle(g.table, seat, player.SurviveFaults))
	module, ok := class.(*lua.LTable)
	if !ok {
		return nil, errPromptReplaced
	}
	made, err := g.state.Call1(module.RawGetString("new"), options)
	widget, ok := made.(*lua.LTable)
	if err != nil || !ok {
		return nil, cmp.Or(err, errPromptReplaced)
	}
	if g.prompt.bySeat == nil {
		g.prompt.bySeat = map[int]*lua.LTable{}
	}
	g.prompt.bySeat[seat] = widget
	return widget, nil
}

var errPromptReplaced = errors.New("the module hotdeck.ui.prompt has been replaced; to show prompts yourself, set own_prompts in hotdeck.rules")

// takes reports whether an event is the widget's rather than the game's. Both follow the pointer,
// and the game still hears the release of whatever it saw pressed.
func (p *stockPrompt) takes(e input.Event) bool {
	held := slices.IndexFunc(p.held, func(h input.Event) bool { return h.Key == e.Key && h.Button == e.Button })
	showing, taken := p.widget != nil, false
	switch e.Kind {
	case input.KeyDown, input.MouseDown:
		if held < 0 && showing && !e.Repeat {
			p.held = append(p.held, e)
		}
		taken = showing || held >= 0
	case input.KeyUp, input.MouseUp:
		if taken = held >= 0; taken {
			p.held = slices.Delete(p.held, held, held+1)
		}
	case input.Text, input.Wheel:
		taken = showing
	}
	if showing && !e.Repeat && (taken || e.Kind == input.MouseMove) {
		p.events = append(p.events, e)
	}
	return taken
}
