package dialect

import (
	lua "github.com/yuin/gopher-lua"
)

// maxResults is how many values unpack or string.byte may return.
const maxResults = maxStackSlots / 4

// valueBytes is the size of one item of a list.
const valueBytes = 16

func (s *State) openTable() {
	library := s.library("table", functions{
		"concat":   tableConcat,
		"foreach":  tableForeach,
		"foreachi": tableForeachi,
		"move":     tableMove,
		"getn":     func(L *lua.LState) int { return push(L, lua.LNumber(checkTable(L, 1).Len())) },
		"insert":   tableInsert,
		"maxn":     tableMaxn,
		"remove":   tableRemove,
		"sort":     tableSort,
	})
	extend := func(name string, extension lua.LGFunction) {
		s.preload("table."+name, func(L *lua.LState) int {
			s.define(library, functions{name: extension})
			return push(L, library.RawGetString(name))
		})
	}
	extend("clear", tableClear)
	extend("new", tableNew)
}

func tableConcat(L *lua.LState) int {
	table, separator := checkTable(L, 1), optString(L, 2, "")
	first, last := optInt(L, 3, 1), optInt(L, 4, table.Len())
	out := make([]byte, 0, 128)
	for i := first; i <= last; i++ {
		value := item(table, i)
		piece, ok := asString(value)
		if !ok {
			failf(L, "invalid value (%s) at index %d in table for 'concat'", value.Type(), i)
		}
		if out = appendText(L, out, piece); i < last {
			out = appendText(L, out, separator)
		}
	}
	spendOn(L, last-first)
	return push(L, finishText(L, out))
}

// item is table[i], raw. LTable.RawGetInt looks in the list part alone.
func item(table *lua.LTable, i int) lua.LValue {
	if 1 <= i && i < lua.MaxArrayIndex {
		return table.RawGetInt(i)
	}
	return table.RawGetH(lua.LNumber(i))
}

// spendOnShift counts the work of moving that many items along a list.
func spendOnShift(L *lua.LState, items int) { spendOn(L, items/8) }

func tableInsert(L *lua.LState) int {
	table := checkTable(L, 1)
	if table.RawGetInt(maxListLength) != lua.LNil {
		Raise(L, errLongList)
	}
	if L.GetTop() == 2 {
		table.Append(L.Get(2))
		return 0
	}
	if L.GetTop() != 3 {
		failf(L, "wrong number of arguments to 'insert'")
	}
	position, length := checkInt(L, 2), table.Len()
	if 1 <= position && position <= length {
		spendOnShift(L, length-position)
		table.Insert(position, L.Get(3))
		return 0
	}
	if position <= length { // and so before the list, whose items move up all the same
		moveItems(L, table, position, length, table, position+1)
	}
	table.RawSetInt(position, L.Get(3))
	return 0
}

func tableRemove(L *lua.LState) int {
	table := checkTable(L, 1)
	length := table.Len()
	position := optInt(L, 2, length)
	if position < 1 || position > length {
		return 0
	}
	spendOnShift(L, length-position)
	return push(L, table.Remove(position))
}

func tableMove(L *lua.LState) int {
	from, first, last, start := checkTable(L, 1), checkInt(L, 2), checkInt(L, 3), checkInt(L, 4)
	to := from
	if L.Get(5) != lua.LNil {
		to = checkTable(L, 5)
	}
	moveItems(L, from, first, last, to, start)
	return push(L, to)
}

func moveItems(L *lua.LState, from *lua.LTable, first, last int, to *lua.LTable, start int) {
	s := Of(L)
	for n := range last - first + 1 {
		if start > first { // the ranges may overlap
			n = last - first - n
		}
		s.Spend(1)
		if value := item(from, first+n); value != lua.LNil || item(to, start+n) != lua.LNil {
			to.RawSetInt(start+n, value)
		}
	}
}

// tableNew takes its sizes as hints, so that they cannot claim much memory.
func tableNew(L *lua.LState) int {
	const mostItems, mostFields = 1 << 16, 1 << 10
	items, fields := min(checkInt(L, 1), mostItems), min(checkInt(L, 2), mostFields)
	spendOn(L, items+fields)
	return push(L, L.CreateTable(items, fields))
}

func tableClear(L *lua.LState) int {
	table := checkTable(L, 1)
	*table = lua.LTable{Metatable: table.Metatable}
	return 0
}

func tableForeach(L *lua.LState) int {
	table, visit := checkTable(L, 1), L.CheckFunction(2)
	for key, value := table.Next(lua.LNil); key != lua.LNil; key, value = table.Next(key) {
		if result := call1(L, visit, key, value); result != lua.LNil {
			return push(L, result)
		}
	}
	return 0
}

func tableForeachi(L *lua.LState) int {
	table, visit := checkTable(L, 1), L.CheckFunction(2)
	for i := range table.Len() {
		if result := call1(L, visit, lua.LNumber(i+1), table.RawGetInt(i+1)); result != lua.LNil {
			return push(L, result)
		}
	}
	return 0
}

func tableMaxn(L *lua.LState) int {
	s, largest := Of(L), lua.LNumber(0)
	checkTable(L, 1).ForEach(func(key, _ lua.LValue) {
		s.Spend(1)
		if n, ok := key.(lua.LNumber); ok {
			largest = max(largest, n)
		}
	})
	return push(L, largest)
}

func tableUnpack(L *lua.LState) int {
	table := checkTable(L, 1)
	first, last := optInt(L, 2, 1), optInt(L, 3, table.Len())
	if last-first >= maxResults {
		failf(L, "too many results to unpack")
	}
	spendOn(L, last-first)
	for i := first; i <= last; i++ {
		L.Push(item(table, i))
	}
	return max(0, last-first+1)
}
