package rules

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/engine/script/stock"
	"hotdeck/engine/world"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

var gameMethods = map[string]func(*referee, *lua.LState) int{
	"zone": gameZone, "object": gameObject, "spawn": gameSpawn,
	"definition": gameDefinition, "definitions": gameDefinitions,
	"counter": gameCounter, "set_counter": gameSetCounter, "add_counter": gameAddCounter,
	"end_turn": gameEndTurn, "random": gameRandom, "ask": gameAsk, "pick": gamePick, "emit": gameEmit,
	"signal": gameSignal, "hears": gameHears, "value": gameValue, "actor": gameActor, "preview": gamePreview,
	"get_all_scriptables": func(r *referee, L *lua.LState) int { return push(L, r.list(r.allScriptables())) },
}

var gameKeys = []string{"state", "options", "seats", "turn", "phase", "watched"}

// ReadField implements dialect.FieldReader.
func (r *referee) ReadField(L *lua.LState, key string) lua.LValue {
	switch key {
	case "state":
		state, err := r.openState(&r.gameState)
		must(L, err)
		return state
	case "options":
		return r.options
	case "seats":
		return dialect.Integer(r.world.Seats())
	case "turn":
		return dialect.Integer(r.world.Turn())
	case "watched":
		return lua.LBool(r.match.Watched())
	case "phase":
		return lua.LString(r.world.Phase())
	}
	method := r.gameMethods[key]
	if method == nil {
		raiseUnknownKey(L, "game", key, append(sortedKeys(r.gameMethods), gameKeys...))
	}
	return method
}

func gameIndex(L *lua.LState) int {
	return push(L, receiver[*referee](L).ReadField(L, L.CheckString(2)))
}

func gameNewIndex(L *lua.LState) int {
	r, key := receiver[*referee](L), L.CheckString(2)
	r.mayChange(L)
	switch key {
	case "state":
		must(L, r.assignState(&r.gameState, L.Get(3)))
	case "turn":
		r.world.SetTurn(r.checkSeat(L, 3))
	case "phase":
		phase := L.CheckString(3)
		if !slices.Contains(r.game.phases, phase) {
			must(L, fmt.Errorf("unknown phase %q%s", phase, report.Hint(phase, r.game.phases)))
		}
		r.world.SetPhase(phase)
	default:
		must(L, fmt.Errorf("cannot set game.%s: keep it in game.state.%[1]s", key))
	}
	return 0
}

func (r *referee) checkSeat(L *lua.LState, index int) int {
	seat := needWhole(L, index)
	if seat < 1 || seat > r.world.Seats() {
		L.ArgError(index, fmt.Sprintf("got seat %d, want 1 to %d", seat, r.world.Seats()))
	}
	return seat
}

// gameZone implements game:zone(name, seat).
func gameZone(r *referee, L *lua.LState) int {
	zone, err := r.world.Zone(L.CheckString(2), checkWhole(L, 3, 0))
	must(L, err)
	return push(L, r.zoneValue(zone))
}

// gameObject implements game:object(id), which is nil for anything but the id of an object in play.
func gameObject(r *referee, L *lua.LState) int {
	id, _ := L.Get(2).(lua.LNumber)
	return push(L, r.objectValue(plain.Ref(id)))
}

// gameSpawn implements game:spawn(what, properties), for an object that needs no zone.
func gameSpawn(r *referee, L *lua.LState) int { return r.luaSpawn(L, nil) }

// gameDefinition implements game:definition(id, kind). It returns nil and why if there is none.
func gameDefinition(r *referee, L *lua.LState) int {
	d, err := r.find(L.CheckString(2), L.OptString(3, ""))
	if err != nil {
		return push(L, lua.LNil) + push(L, lua.LString(err.Error()))
	}
	return push(L, r.handle(d).self)
}

// gameDefinitions implements game:definitions(kind), less those that are disabled.
func gameDefinitions(r *referee, L *lua.LState) int {
	k, err := lookUp(r.kinds, "kind", L.CheckString(2))
	must(L, err)
	list := L.CreateTable(len(k.definitions), 0)
	for _, handle := range r.Definitions(k.id) {
		list.Append(handle.(*entity).self)
	}
	list.Metatable = r.listClass
	return push(L, list)
}

// gameCounter implements game:counter(name, seat).
func gameCounter(r *referee, L *lua.LState) int {
	value, err := r.engine.Counter(L.CheckString(2), checkWhole(L, 3, 0), r.engine.Actor())
	must(L, err)
	return push(L, lua.LNumber(value))
}

// gameSetCounter implements game:set_counter(name, value, seat).
func gameSetCounter(r *referee, L *lua.LState) int { return r.setCounter(L, 0) }

// gameAddCounter implements game:add_counter(name, amount, seat).
func gameAddCounter(r *referee, L *lua.LState) int {
	value, err := r.world.Counter(L.CheckString(2), checkWhole(L, 4, 0))
	must(L, err)
	return r.setCounter(L, value)
}

func (r *referee) setCounter(L *lua.LState, base float64) int {
	r.mayChange(L)
	value, err := stock.Directly(r.engine).SetCounter(L.CheckString(2), checkWhole(L, 4, 0), base+float64(L.CheckNumber(3)))
	r.changed(L, err)
	return push(L, lua.LNumber(value))
}

// gameEndTurn implements game:end_turn().
func gameEndTurn(r *referee, L *lua.LState) int {
	r.mayChange(L)
	r.world.SetTurn(r.world.Turn()%r.world.Seats() + 1)
	return 0
}

// gameRandom implements game:random(purpose).
func gameRandom(r *referee, L *lua.LState) int {
	return push(L, r.newDice(r.matchStream(L.CheckString(2))))
}

// gameAsk implements game:ask(seat, text, choices). With no choices it returns nil at once.
func gameAsk(r *referee, L *lua.LState) int {
	listZoneAt(L, 4)
	listed := L.CheckTable(4)
	choices, err := r.readChoices(listed)
	must(L, err)
	if len(choices) == 0 {
		return push(L, lua.LNil)
	}
	return push(L, listed.RawGetInt(1+r.luaAsk(L, script.Question{Choices: choices}).Index))
}

// gamePick implements game:pick(seat, text, zone, min, max). It asks for no more than there are.
func gamePick(r *referee, L *lua.LState) int {
	zone := checkZone(L, 4)
	least := checkWhole(L, 5, 1)
	most := checkWhole(L, 6, least)
	if least < 0 || most < least {
		L.ArgError(5, "want a min from 0 up to the max")
	}
	count := len(zone.Objects())
	if count == 0 {
		return push(L, r.list(nil))
	}
	answer := r.luaAsk(L, script.Question{Zone: zone, Among: r.members(nil, zone.Objects()), Min: min(least, count), Max: min(most, count)})
	return push(L, r.list(objectsOf(answer.Picked)))
}

func (r *referee) luaAsk(L *lua.LState, question script.Question) script.Answer {
	question.Seat, question.Text, question.Source = r.checkSeat(L, 2), L.CheckString(3), r.engine.Actor()
	answer, err := r.engine.Ask(question)
	must(L, err)
	return answer
}

// gameEmit implements game:emit(name, details, seat).
func gameEmit(r *referee, L *lua.LState) int {
	r.mayChange(L)
	name, only := L.CheckString(2), 0
	if L.Get(4) != lua.LNil {
		only = r.checkSeat(L, 4)
	}
	if r.match.Watched() {
		met := map[plain.Ref]*world.Object{}
		details, err := r.messageReader(met).ReadTable("the event", L.Get(3))
		must(L, err)
		r.traceEvent(details, only, met)
		r.match.Emit(name, details, only, func(id plain.Ref) *world.Object { return met[id] })
	}
	return 0
}

// gameSignal implements game:signal(name, details), and returns the event as its listeners left it.
func gameSignal(r *referee, L *lua.LState) int {
	event := optEvent(L, 3)
	must(L, r.engine.Signal(r.newCall(L, event.RawGetString("source"), L.CheckString(2), event)))
	return push(L, event)
}

// gameHears implements game:hears(signal), which is false only if no script could answer it.
func gameHears(r *referee, L *lua.LState) int {
	name := L.CheckString(2)
	_, err := lookUp(r.signals, "signal", name)
	must(L, err)
	return push(L, lua.LBool(r.Hears(name)))
}

// optEvent returns an argument that holds an event's details, as a table that may be changed.
func optEvent(L *lua.LState, index int) *lua.LTable {
	if L.Get(index) == lua.LNil {
		return L.CreateTable(0, 2)
	}
	event := L.CheckTable(index)
	if luadata.IsFrozen(event) {
		return luadata.Copy(L, event).(*lua.LTable)
	}
	return event
}

// newCall holds a trigger and its event to what the game declares.
func (r *referee) newCall(L *lua.LState, source lua.LValue, trigger string, event *lua.LTable) script.Call {
	s, err := lookUp(r.signals, "signal", trigger)
	must(L, err)
	call := script.Call{Source: sourceOf(source), Trigger: trigger, Details: (*luaEvent)(event)}
	if call.Source != nil {
		dialect.Set(event, lua.LString("source"), source)
	}
	if err := r.checkEvent(s, event); err != nil {
		must(L, fmt.Errorf("signal %q: %w", trigger, err))
	}
	return call
}

// gameValue implements game:value(name, details, base).
func gameValue(r *referee, L *lua.LState) int {
	folded, err := r.fold(L.CheckString(2), L.Get(4), func() *lua.LTable { return optEvent(L, 3) })
	must(L, err)
	return push(L, folded)
}

// gameActor implements game:actor().
func gameActor(r *referee, L *lua.LState) int {
	if e, ok := r.engine.Actor().(*entity); ok {
		return push(L, e.self)
	}
	return push(L, lua.LNil)
}
