package rules

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/luadata"
)

// eventDepth reaches as far as event.score.parts[1].
const eventDepth = 3

// awaits reports whether it would be news that an entity has done something. Only the first time in a match is, so the
// cost of looking is soon over for most definitions.
func (c *Census) awaits(e *entity) bool {
	return c != nil && c.acting && e.definition != nil && !c.referee.world.Rehearsing() && !c.uses[e.definition].Triggered
}

// watches reports whether a call has to go through execute.
func (c *Census) watches(e *entity, call script.Call) bool {
	if !c.awaits(e) || call.OnlyCostCheck {
		return false
	}
	return e.definition.blocks[call.Trigger] != nil || e.definition.blocks[script.AnySignal] != nil || e.hasOpenScripts()
}

// execute runs an entity's script and sees whether anything came of it. That it ran is not enough: a function's
// conditions are inside it.
func (c *Census) execute(e *entity, call script.Call) (script.Outcome, error) {
	r := c.referee
	changes, signals, event := c.changes(), r.engine.Pending(), c.flatEvent(call)
	outcome, err := e.execute(call)
	if err == nil && outcome != script.NoScript &&
		(r.world.Changes() > changes || r.engine.Pending() > signals || !slices.Equal(event, c.flatEvent(call)) || c.changes() > changes) {
		c.note(e.definition, Use{Triggered: true})
	}
	return outcome, err
}

// changes also counts what Lua has done to the states that it holds.
func (c *Census) changes() int {
	_ = c.referee.storeStates() // a state need only be storable when the action ends
	return c.referee.world.Changes()
}

// flatEvent lists the keys and values of a call's event, without disturbing it.
func (c *Census) flatEvent(call script.Call) []lua.LValue {
	if details, madeInGo := call.Details.(*script.Details); madeInGo && details.Mirror == nil {
		call.Details = script.NewDetails(details.Pairs...)
	}
	const usualSize = 64
	return flatten(make([]lua.LValue, 0, usualSize), c.referee.eventOf(&call), eventDepth)
}

func flatten(flat []lua.LValue, table *lua.LTable, depth int) []lua.LValue {
	for key, value := range luadata.Entries(table) {
		switch inner, isTable := value.(*lua.LTable); {
		case depth == eventDepth && key == lua.LString("signal"): // the engine tells a script for any signal its name
		case !isTable:
			flat = append(flat, key, value)
		case depth > 1:
			flat = flatten(append(flat, key), inner, depth-1)
		}
	}
	return flat
}

// checkAgain repeats the tests that allowed an action, as some alterants only ever act there: one more slot, say.
func (c *Census) checkAgain(a *action, seat int, choice plain.Value) {
	r := c.referee
	if a.when == nil && a.check == nil || !c.awaitsAlterant() {
		return
	}
	defer r.state.Mute()()
	if a.when != nil {
		_ = r.inspect(func() error { // both have passed once
			_, err := r.call(a.when, r.self, lua.LNumber(seat))
			return err
		})
	}
	if a.check != nil {
		_, _, _ = r.check(a, seat, choice)
	}
}

func (c *Census) awaitsAlterant() bool {
	for _, alterers := range c.referee.alterers {
		if slices.ContainsFunc(alterers, c.awaits) {
			return true
		}
	}
	return false
}

// Altered implements script.Audience.
func (r *referee) Altered(owner script.Member) {
	if e := owner.(*entity); r.census.awaits(e) {
		r.census.note(e.definition, Use{Triggered: true})
	}
}
