// Package player is a match as one seat has it in Lua: a window, a bot or a test.
// Only plain data passes, so the match may be in another Lua state.
package player

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/world"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

// Codec carries views into one Lua state, and actions out of it.
type Codec struct {
	state            *dialect.State
	view, card, list lua.LValue // the metatables of hotdeck.view
	writer           luadata.Writer
	reader           luadata.Reader
	forkClass        *lua.LTable // made on first use
}

// NewCodec returns the codec of a state that can require the host's library.
func NewCodec(state *dialect.State) (*Codec, error) {
	module, err := state.Require("hotdeck.view")
	if err != nil {
		return nil, err
	}
	classes, ok := module.(*lua.LTable)
	if !ok {
		return nil, fmt.Errorf("hotdeck.view has been replaced by a %s", module.Type())
	}
	c := &Codec{
		state: state,
		view:  classes.RawGetString("View"), card: classes.RawGetString("Card"), list: classes.RawGetString("List"),
	}
	c.writer = luadata.Writer{L: state.L, Finish: c.markCard}
	c.reader = luadata.Reader{Special: c.addressCard}
	return c, nil
}

func (c *Codec) markCard(made *lua.LTable, from *plain.Table) {
	_, hasID := from.Get("id").(float64)
	if hasID && from.Get("name") != nil || from.Get("hidden") == true {
		made.Metatable = c.card
	}
}

// addressCard turns a card of a view into what the match knows it by: its id, or else its place.
func (c *Codec) addressCard(value lua.LValue) (plain.Value, string) {
	card, ok := value.(*lua.LTable)
	if !ok || card.Metatable != c.card && !isLazyCard(card) {
		return nil, ""
	}
	if id, ok := card.RawGetString("id").(lua.LNumber); ok {
		return float64(id), ""
	}
	var place *plain.Table
	for _, key := range []string{"zone", "seat", "position"} {
		part, _ := luadata.Reader{}.Read(key, card.RawGetString(key))
		place = place.With(key, part)
	}
	return place, ""
}

// View returns a view as a hotdeck.View.
func (c *Codec) View(view *match.View) *lua.LTable {
	table := c.outline(view)
	table.RawSetString("info", c.writer.WriteTable(view.Info))
	table.RawSetString("actions", c.writer.WriteTable(plain.ListOf(view.Actions, actionData)))
	zones := c.state.L.CreateTable(len(view.Zones), 0)
	for _, zone := range view.Zones {
		zones.Append(c.zone(zone, c.cards(zone.Cards)))
	}
	table.RawSetString("zones", zones)
	table.Metatable = c.view
	return table
}

func (c *Codec) outline(view *match.View) *lua.LTable {
	return c.writer.WriteTable(plain.Record(
		"seat", float64(view.Seat), "seats", float64(view.Seats), "turn", float64(view.Turn),
		"phase", unlessZero(view.Phase), "state", view.State, "undo", view.Undo, "paused", view.Paused,
		"counters", plain.ListOf(view.Counters, counterData),
		"grids", plain.ListOf(view.Grids, gridData), "prompt", promptData(view.Prompt), "result", resultData(view.Result),
		"tick", tickData(view.Tick), "spectator", unlessZero(view.Spectator),
	))
}

func (c *Codec) zone(zone match.ZoneView, cards *lua.LTable) *lua.LTable {
	table := dialect.NewTable(c.state.L, 0, 3)
	table.RawSetString("cards", cards)
	if table.RawSetString("name", lua.LString(zone.Name)); zone.Seat != 0 {
		table.RawSetString("seat", lua.LNumber(zone.Seat))
	}
	return table
}

func (c *Codec) cards(shown []*plain.Table) *lua.LTable {
	cards := c.state.L.CreateTable(len(shown), 0)
	cards.Metatable = c.list
	var made lua.LValue
	for i, card := range shown {
		// Hidden cards are all alike, so a run of them shares one table.
		if i == 0 || card != shown[i-1] {
			made = c.writer.WriteTable(card)
		}
		cards.Append(made)
	}
	return cards
}

// Action reads an action that is given as a name and a choice, or as one of a view's actions.
// A choice or a number of times given beside a view's action replaces its own.
func (c *Codec) Action(action, choice, times lua.LValue) (match.Action, error) {
	if listed, ok := action.(*lua.LTable); ok {
		action = listed.RawGetString("name")
		if choice == lua.LNil {
			choice = listed.RawGetString("choice")
		}
		if times == lua.LNil {
			times = listed.RawGetString("times")
		}
	}
	name, ok := action.(lua.LString)
	if !ok {
		return match.Action{}, fmt.Errorf("an action is a name or one of view.actions, not %s", action.Type())
	}
	count, _ := times.(lua.LNumber)
	if times != lua.LNil && (count < 1 || count > match.MaxTimes || count != lua.LNumber(int(count))) {
		return match.Action{}, fmt.Errorf("the number of ticks must be a whole number from 1 to %d, not %s", match.MaxTimes, times)
	}
	value, err := c.reader.Read("the choice", choice)
	return match.Action{Name: string(name), Choice: value, Times: int(count)}, err
}

func counterData(counter world.Counter) plain.Value {
	return plain.Record("name", counter.Name, "seat", unlessZero(float64(counter.Seat)), "value", counter.Value)
}

func actionData(action match.ActionView) plain.Value {
	return plain.Record("name", action.Name, "text", action.Text, "choice", action.Shown,
		"pick", unlessZero(action.Pick), "open", unlessZero(action.Open), "free", unlessZero(action.Free))
}

func promptData(prompt *match.Prompt) plain.Value {
	if prompt == nil {
		return nil
	}
	return plain.Record("seat", float64(prompt.Seat), "text", prompt.Text, "kind", unlessZero(prompt.Kind), "source", unlessZero(prompt.Source))
}

func tickData(tick match.Tick) plain.Value {
	if tick.Rate == 0 {
		return nil
	}
	return plain.Record("rate", tick.Rate, "idle", tick.Idle)
}

func gridData(grid world.Grid) plain.Value {
	return plain.Record("name", grid.Name, "seat", unlessZero(float64(grid.Seat)),
		"slots", float64(grid.Slots), "count", float64(grid.Count), "grows", grid.Grows)
}

func resultData(result *match.Result) plain.Value {
	if result == nil {
		return nil
	}
	winners := plain.ListOf(result.Winners, func(seat int) plain.Value { return float64(seat) })
	return plain.Record("winners", winners, "text", result.Text)
}

// unlessZero leaves a zero value out of a record.
func unlessZero[T comparable](value T) plain.Value {
	var zero T
	if value == zero {
		return nil
	}
	return value
}

// ListClass returns the metatable of a hotdeck.List.
func (c *Codec) ListClass() *lua.LTable {
	class, _ := c.list.(*lua.LTable)
	return class
}
