package rules

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/luadata"
)

// gopher-lua walks a table in the order that its keys were first set, deleted ones included, so
// equal tables can differ after a rollback or a reload. In rules, keys go in sorted order instead.

// The sorts of key, in the order that they come.
const (
	numberKey = iota
	stringKey
	booleanKey
	objectKey
	otherKey // tables and functions have no order but the one they were set in
)

func sortOf(key lua.LValue) int {
	switch key.Type() {
	case lua.LTNumber:
		return numberKey
	case lua.LTString:
		return stringKey
	case lua.LTBool:
		return booleanKey
	}
	if entityOf(key) != nil {
		return objectKey
	}
	return otherKey
}

func compareKeys(a, b lua.LValue) int {
	sort := sortOf(a)
	if order := sort - sortOf(b); order != 0 {
		return order
	}
	switch sort {
	case numberKey:
		return cmp.Compare(a.(lua.LNumber), b.(lua.LNumber))
	case stringKey, booleanKey:
		return cmp.Compare(a.String(), b.String())
	case objectKey:
		return entityOf(a).compareAge(entityOf(b))
	}
	return 0
}

func keysInOrder(table *lua.LTable) []lua.LValue {
	var keys []lua.LValue
	for key := range luadata.Entries(table) {
		keys = append(keys, key)
	}
	slices.SortStableFunc(keys, compareKeys)
	return keys
}

// sortedPairs returns the rules' pairs.
func sortedPairs(L *lua.LState) lua.LGFunction {
	type cursor struct {
		table *lua.LTable
		keys  []lua.LValue
	}
	step := L.NewFunction(func(L *lua.LState) int {
		c, ok := L.CheckUserData(1).Value.(*cursor)
		for ok && len(c.keys) > 0 {
			key := c.keys[0]
			c.keys = c.keys[1:]
			if value := luadata.Get(c.table, key); value != lua.LNil {
				L.Push(key)
				L.Push(value)
				return 2
			}
		}
		return 0
	})
	return func(L *lua.LState) int {
		table := L.CheckTable(1)
		L.Push(step)
		L.Push(&lua.LUserData{Value: &cursor{table, keysInOrder(table)}, Metatable: lua.LNil})
		L.Push(lua.LNil)
		return 3
	}
}

// sortedNext is the rules' next. It looks at every key, so pairs is the quick way round a table.
func sortedNext(L *lua.LState) int {
	table, after := L.CheckTable(1), L.Get(2)
	next := lua.LNil
	for key := range luadata.Entries(table) {
		if sortOf(key) != otherKey && (after == lua.LNil || compareKeys(key, after) > 0) &&
			(next == lua.LNil || compareKeys(key, next) < 0) {
			next = key
		}
	}
	if next == lua.LNil {
		next = nextUnordered(cmp.Or(luadata.Hidden(table), table), after)
	}
	L.Push(next)
	if next == lua.LNil {
		return 1
	}
	L.Push(luadata.Get(table, next))
	return 2
}

func nextUnordered(table *lua.LTable, key lua.LValue) lua.LValue {
	if sortOf(key) != otherKey {
		key = lua.LNil
	}
	for {
		if key, _ = table.Next(key); key == lua.LNil || sortOf(key) == otherKey {
			return key
		}
	}
}
