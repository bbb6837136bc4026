package rules

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/random"
	"hotdeck/engine/script"
	"hotdeck/engine/script/stock"
	"hotdeck/engine/world"
	"hotdeck/luaapi/internal/dialect"
)

// zoneHandle is a zone as Lua has it.
type zoneHandle struct {
	*world.Zone
	referee *referee
}

var zoneMethods = map[string]func(*zoneHandle, *lua.LState) int{
	"cards": func(z *zoneHandle, L *lua.LState) int { return push(L, z.referee.list(z.Objects())) },
	"count": func(z *zoneHandle, L *lua.LState) int { return push(L, lua.LNumber(len(z.Objects()))) },
	"top":   func(z *zoneHandle, L *lua.LState) int { return push(L, z.at(len(z.Objects()))) },
	"spawn": func(z *zoneHandle, L *lua.LState) int { return z.referee.luaSpawn(L, z.Zone) },
	"deal":  zoneDeal, "take": zoneTake, "shuffle": zoneShuffle, "sort_by": zoneSortBy,
}

func (r *referee) zoneValue(zone *world.Zone) lua.LValue {
	if zone == nil {
		return lua.LNil
	}
	data := r.zones[zone]
	if data == nil {
		data = &lua.LUserData{Value: &zoneHandle{zone, r}, Metatable: r.zoneClass}
		r.zones[zone] = data
	}
	return data
}

func zoneOf(value lua.LValue) *zoneHandle {
	if data, ok := value.(*lua.LUserData); ok {
		z, _ := data.Value.(*zoneHandle)
		return z
	}
	return nil
}

func checkZone(L *lua.LState, index int) *world.Zone {
	if z := zoneOf(L.Get(index)); z != nil {
		return z.Zone
	}
	L.ArgError(index, "got "+describe(L.Get(index))+`, want a zone from game:zone("name")`)
	return nil
}

func (z *zoneHandle) at(position int) lua.LValue {
	if position < 1 || position > len(z.Objects()) {
		return lua.LNil
	}
	return z.referee.entity(z.Objects()[position-1]).self
}

func zoneIndex(L *lua.LState) int {
	z := receiver[*zoneHandle](L)
	if L.Get(2).Type() == lua.LTNumber {
		return push(L, z.at(needWhole(L, 2)))
	}
	return push(L, z.ReadField(L, L.CheckString(2)))
}

// ReadField implements dialect.FieldReader.
func (z *zoneHandle) ReadField(L *lua.LState, key string) lua.LValue {
	switch key {
	case "name":
		return lua.LString(z.Name())
	case "seat":
		return unlessZero(z.Seat())
	}
	method := z.referee.zoneMethods[key]
	if method == nil {
		raiseUnknownKey(L, "a zone", key, append(sortedKeys(z.referee.zoneMethods), "name", "seat"))
	}
	return method
}

func zoneLength(L *lua.LState) int {
	return push(L, dialect.Integer(len(receiver[*zoneHandle](L).Objects())))
}

func zoneToString(L *lua.LState) int {
	z := receiver[*zoneHandle](L)
	var names []string
	for _, object := range z.Objects() {
		names = append(names, dialect.ToString(L, z.referee.entity(object).self))
	}
	return push(L, lua.LString(strings.Join(names, ", ")))
}

// listZone lets ipairs take a zone. It walks a copy, so the loop may move what it meets.
func listZone(L *lua.LState) { listZoneAt(L, 1) }

func listZoneAt(L *lua.LState, index int) {
	if z := zoneOf(L.Get(index)); z != nil {
		L.Replace(index, z.referee.list(z.Objects()))
	}
}

// listMethod returns a zone's method that is hotdeck.List's of the same name.
func (r *Rules) listMethod(name string) *lua.LFunction {
	method := r.listClass.RawGetString(name)
	return r.state.L.NewFunction(func(L *lua.LState) int {
		checkZone(L, 1)
		listZone(L)
		results, err := r.state.Call(method, L.Get(1), L.Get(2))
		must(L, err)
		for _, result := range results {
			L.Push(result)
		}
		return len(results)
	})
}

// zoneDeal implements zone:deal(to, count). It moves as many as there are, top first.
func zoneDeal(z *zoneHandle, L *lua.LState) int {
	z.referee.mayChange(L)
	to, count := checkZone(L, 2), max(0, min(checkWhole(L, 3, 1), len(z.Objects())))
	dealt := slices.Clone(z.Objects()[len(z.Objects())-count:])
	slices.Reverse(dealt)
	z.referee.moveAll(L, z.referee.members(nil, dealt), to)
	if to.Full() {
		dealt = slices.DeleteFunc(dealt, func(object *world.Object) bool { return object.Zone() != to })
	}
	return push(L, z.referee.list(dealt))
}

func (r *referee) moveAll(L *lua.LState, cards []script.Member, to *world.Zone) {
	_, err := stock.Directly(r.engine).Move(cards, stock.To(to, 0))
	r.changed(L, err)
}

// zoneTake implements zone:take(objects). It moves them on top in order, less any that are destroyed.
func zoneTake(z *zoneHandle, L *lua.LState) int {
	listZoneAt(L, 2)
	taken := make([]script.Member, 0, L.CheckTable(2).Len())
	for position, item := range items(L.CheckTable(2)) {
		e := entityOf(item)
		if e == nil || e.referee != z.referee {
			L.ArgError(2, fmt.Sprintf("item %d is %s, want an object", position, describe(item)))
		} else if e.mayChange(L) && !e.object.Destroyed() {
			taken = append(taken, e)
		}
	}
	z.referee.moveAll(L, taken, z.Zone)
	return 0
}

// zoneShuffle implements zone:shuffle(random).
func zoneShuffle(z *zoneHandle, L *lua.LState) int {
	z.referee.mayChange(L)
	order := slices.Clone(z.Objects())
	checkDice(L, 2).draw(L, func(stream *random.Stream) { random.Shuffle(stream, order) })
	must(L, z.referee.world.Arrange(z.Zone, order))
	z.referee.changed(L, stock.Directly(z.referee.engine).Shuffled(z.Zone))
	return 0
}

// zoneSortBy implements zone:sort_by(key, ...), a stable sort. A key is a function of an object, or
// the name of one of its keys, with "-" in front for the highest first. Later keys settle ties.
func zoneSortBy(z *zoneHandle, L *lua.LState) int {
	z.referee.mayChange(L)
	L.CheckAny(2)
	order := slices.Clone(z.Objects())
	for index := L.GetTop(); index >= 2; index-- {
		keys, direction := z.sortKeys(L, index)
		slices.SortStableFunc(order, func(a, b *world.Object) int {
			return direction * compareKeys(keys[a.Position()-1], keys[b.Position()-1])
		})
	}
	must(L, z.referee.world.Arrange(z.Zone, order))
	return 0
}

// sortKeys returns what one argument of sort_by gives for each object, by position.
func (z *zoneHandle) sortKeys(L *lua.LState, index int) (keys []lua.LValue, direction int) {
	var keyOf func(*entity) (lua.LValue, error)
	direction = 1
	if fn, ok := L.Get(index).(*lua.LFunction); ok {
		keyOf = func(e *entity) (lua.LValue, error) { return e.compute(fn) }
	} else {
		name, descending := strings.CutPrefix(L.CheckString(index), "-")
		if keyOf = func(e *entity) (lua.LValue, error) { return e.get(name) }; descending {
			direction = -1
		}
	}
	keys = make([]lua.LValue, len(z.Objects()))
	for i, object := range z.Objects() {
		var err error
		keys[i], err = keyOf(z.referee.entity(object))
		must(L, err)
		if sortOf(keys[i]) > booleanKey {
			L.ArgError(index, "it gives "+describe(keys[i])+", want a number, a string or a boolean")
		}
	}
	return keys, direction
}
