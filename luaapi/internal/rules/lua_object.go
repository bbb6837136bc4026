package rules

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/engine/script/stock"
	"hotdeck/engine/world"
	"hotdeck/luaapi/internal/dialect"
)

var entityMethods = map[string]func(*entity, *lua.LState) int{
	"move_to": objectMoveTo, "destroy": objectDestroy, "neighbour": objectNeighbour,
	"tokens": objectTokens, "add_tokens": objectAddTokens, "modify": objectModify, "borrow": objectBorrow,
	"describe": objectDescribe, "trait": objectTrait, "execute_traits": objectExecuteTraits,
	"get_state_exec": objectGetStateExec, "retrieve_scripts": objectRetrieveScripts,
	"execute_scripts": func(e *entity, L *lua.LState) int { return e.luaExecute(L, e.referee.engine.Activate) },
}

var contractDefaults = map[string]func(*entity, *lua.LState) int{
	"get_state_exec":   func(e *entity, L *lua.LState) int { return push(L, lua.LString(e.defaultStateExec())) },
	"retrieve_scripts": func(e *entity, L *lua.LState) int { return push(L, e.defaultScripts(L.CheckString(2))) },
	"execute_scripts":  func(e *entity, L *lua.LState) int { return e.luaExecute(L, e.referee.engine.Execute) },
}

func entityIndex(L *lua.LState) int {
	key, _ := L.Get(2).(lua.LString)
	return push(L, receiver[*entity](L).ReadField(L, string(key)))
}

// ReadField implements dialect.FieldReader.
func (e *entity) ReadField(L *lua.LState, key string) lua.LValue {
	value, err := e.get(key)
	must(L, err)
	return value
}

func entityNewIndex(L *lua.LState) int {
	e, key := receiver[*entity](L), L.CheckString(2)
	if !e.mayChange(L) {
		return 0
	}
	r := e.referee
	if key == "state" {
		must(L, r.assignState(&e.state, L.Get(3)))
		return 0
	}
	before, err := r.propertyToTell(e, key)
	must(L, err)
	value, err := r.readProperty(e.kind, key, L.Get(3))
	must(L, err)
	e.setProperty(key, value)
	r.changed(L, stock.Directly(r.engine).PropertyChanged(e, key, before, value))
	return 0
}

// readProperty holds a property to what its object's kind declares.
func (r *referee) readProperty(k *kind, key string, value lua.LValue) (plain.Value, error) {
	t, declared := k.properties[key]
	if !declared {
		t, declared = k.fields[key]
		t.optional = true // without its own, it has its definition's again
	}
	switch {
	case slices.Contains(reservedKeys, key) || k.computed[key] != nil || slices.Contains(k.values, key):
		return nil, fmt.Errorf("cannot set %q: it is worked out for each object", key)
	case declared:
		if why := r.refusal(t, value); why != "" {
			return nil, fmt.Errorf("%s.%s %s", k.id, key, why)
		}
	case k.properties != nil && key != ownScriptsKey && key != "name":
		return nil, fmt.Errorf("a %s has no property %q%s; a script keeps its own data in self.state",
			k.id, key, report.Hint(key, sortedKeys(k.properties)))
	}
	return r.stateReader().Read(key, value)
}

// mayChange raises unless the object may be changed, and returns false if the change is to be dropped.
func (e *entity) mayChange(L *lua.LState) bool {
	e.referee.mayChange(L)
	if e.object == nil {
		L.RaiseError("%s", e.title()+" is a definition, which cannot change: spawn an object of it first")
	}
	return e.borrowed == 0
}

func entityToString(L *lua.LState) int {
	name, err := receiver[*entity](L).get("name")
	must(L, err)
	return push(L, lua.LString(dialect.ToString(L, name)))
}

// objectMoveTo implements object:move_to(zone, position, face_down), which is false if the zone is full.
func objectMoveTo(e *entity, L *lua.LState) int {
	zone, position := checkZone(L, 2), checkWhole(L, 3, 0)
	if !e.mayChange(L) {
		return push(L, lua.LTrue)
	}
	if e.object.Destroyed() {
		must(L, world.ErrDestroyed)
	}
	cause := stock.Directly(e.referee.engine)
	cause.FaceDown = L.ToBool(4)
	result, err := cause.Move([]script.Member{e}, stock.To(zone, position))
	e.referee.changed(L, err)
	return push(L, lua.LBool(result != script.Failed))
}

// objectDestroy implements object:destroy().
func objectDestroy(e *entity, L *lua.LState) int {
	if e.mayChange(L) {
		_, err := stock.Directly(e.referee.engine).Destroy([]script.Member{e})
		e.referee.changed(L, err)
	}
	return 0
}

// objectNeighbour implements object:neighbour(offset).
func objectNeighbour(e *entity, L *lua.LState) int {
	offset := needWhole(L, 2)
	if e.object == nil || e.object.Zone() == nil {
		return push(L, lua.LNil)
	}
	return push(L, zoneOf(e.referee.zoneValue(e.object.Zone())).at(e.object.Position()+offset))
}

// objectTokens implements object:tokens(name).
func objectTokens(e *entity, L *lua.LState) int {
	count, err := e.referee.engine.Tokens(e, e.referee.checkToken(L, 2))
	must(L, err)
	return push(L, lua.LNumber(count))
}

// checkToken takes any name if the game declares none.
func (r *referee) checkToken(L *lua.LState, index int) string {
	name, known := L.CheckString(index), r.registry.Tokens
	if len(known) > 0 && !slices.Contains(known, name) {
		must(L, fmt.Errorf("unknown token %q%s", name, report.Hint(name, known)))
	}
	return name
}

// objectAddTokens implements object:add_tokens(name, count), and returns how many it has now.
func objectAddTokens(e *entity, L *lua.LState) int {
	if name, count := e.referee.checkToken(L, 2), checkWhole(L, 3, 1); e.mayChange(L) {
		e.referee.changed(L, stock.Directly(e.referee.engine).SetTokens(e, name, e.object.Tokens(name)+count))
	}
	return objectTokens(e, L)
}

// objectModify implements object:modify(name, amount), which adds to a number and leaves its base to the definition.
func objectModify(e *entity, L *lua.LState) int {
	name, amount := L.CheckString(2), float64(L.CheckNumber(3))
	stored, err := e.Property(name)
	must(L, err)
	base, isNumber := stored.(float64)
	if !isNumber || math.IsNaN(amount) || slices.Contains(reservedKeys, name) {
		L.ArgError(2, fmt.Sprintf("%s has no number %q to add %v to", e.title(), name, amount))
	}
	if added := script.Modifier(e, name); e.mayChange(L) {
		e.referee.world.SetModifier(e.object, name, added+amount)
		e.referee.changed(L, stock.Directly(e.referee.engine).PropertyChanged(e, name, base+added, base+added+amount))
	}
	return 0
}

// objectBorrow implements object:borrow(other, event).
func objectBorrow(e *entity, L *lua.LState) int {
	other := entityOf(L.Get(2))
	if other == nil {
		L.ArgError(2, "got "+describe(L.Get(2))+", want the object to borrow from")
	}
	outcome, err := e.referee.engine.Borrow(other, (*luaEvent)(L.CheckTable(3)))
	return pushOutcome(L, outcome, err)
}

// objectTrait implements object:trait(property), which is nil if its definition is gone or disabled.
func objectTrait(e *entity, L *lua.LState) int {
	property := L.CheckString(2)
	if !slices.Contains(e.kind.traits, property) {
		L.ArgError(2, fmt.Sprintf("%s has no trait %q%s", e.title(), property, report.Hint(property, e.kind.traits)))
	}
	if d := e.trait(property); d != nil {
		return push(L, e.referee.handle(d).self)
	}
	return push(L, lua.LNil)
}

// objectExecuteTraits implements object:execute_traits(trigger, details).
func objectExecuteTraits(e *entity, L *lua.LState) int {
	r, trigger := e.referee, L.CheckString(2)
	_, err := lookUp(r.signals, "signal", trigger)
	must(L, err)
	for _, property := range e.kind.traits {
		if d := e.trait(property); d != nil {
			_, err := r.engine.Activate(r.handle(d), r.newCall(L, e.self, trigger, optEvent(L, 3)))
			must(L, err)
		}
	}
	return 0
}

func objectGetStateExec(e *entity, L *lua.LState) int {
	state, err := e.StateExec()
	must(L, script.Blame(e, err))
	return push(L, lua.LString(state))
}

func objectRetrieveScripts(e *entity, L *lua.LState) int {
	written, err := e.writtenScripts(L.CheckString(2))
	must(L, script.Blame(e, err))
	return push(L, written)
}

// luaExecute implements execute_scripts(source, trigger, details, only_cost_check).
func (e *entity) luaExecute(L *lua.LState, execute func(script.Member, script.Call) (script.Outcome, error)) int {
	source, trigger := L.Get(2), L.OptString(3, script.Manual)
	if source != lua.LNil && entityOf(source) == nil {
		L.ArgError(2, "got "+describe(source)+", want the object that sets the script off, or nil")
	}
	if trigger == script.Manual {
		source = cmp.Or(entityOf(source), e).self
	}
	call := e.referee.newCall(L, source, trigger, optEvent(L, 4))
	call.OnlyCostCheck = L.ToBool(5)
	outcome, err := execute(e, call)
	return pushOutcome(L, outcome, err)
}

// pushOutcome returns nil if there was no script, and otherwise whether its costs were paid.
func pushOutcome(L *lua.LState, outcome script.Outcome, err error) int {
	must(L, err)
	if outcome == script.NoScript {
		return push(L, lua.LNil)
	}
	return push(L, lua.LBool(outcome == script.Paid))
}
