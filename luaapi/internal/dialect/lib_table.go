package dialect

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// maxResults is how many values unpack or string.byte may return.
const maxResults = maxStackSlots / 4

func (s *State) openTable() {
	s.library("table", functions{
		"concat":   tableConcat,
		"foreach":  tableForeach,
		"foreachi": tableForeachi,
		"move":     tableMove,
		"getn":     func(L *lua.LState) int { return push(L, lua.LNumber(L.CheckTable(1).Len())) },
		"insert":   tableInsert,
		"maxn":     tableMaxn,
		"remove":   tableRemove,
		"sort":     tableSort,
	})
}

func tableConcat(L *lua.LState) int {
	table, separator := L.CheckTable(1), optString(L, 2, "")
	var text strings.Builder
	for i, last := optInt(L, 3, 1), optInt(L, 4, table.Len()); i <= last; i++ {
		value := table.RawGet(lua.LNumber(i))
		piece, ok := asString(value)
		if !ok {
			raisef(L, "invalid value (%s) at index %d in table for 'concat'", value.Type(), i)
		}
		checkLength(L, text.Len()+len(piece))
		if text.WriteString(piece); i < last {
			text.WriteString(separator)
		}
	}
	return push(L, lua.LString(text.String()))
}

func tableInsert(L *lua.LState) int {
	table := L.CheckTable(1)
	switch L.GetTop() {
	case 2:
		table.Append(L.Get(2))
	case 3:
		table.Insert(checkInt(L, 2), L.Get(3))
	default:
		raisef(L, "wrong number of arguments to 'insert'")
	}
	return 0
}

func tableRemove(L *lua.LState) int {
	table := L.CheckTable(1)
	length := table.Len()
	position := optInt(L, 2, length)
	if position < 1 || position > length {
		return 0
	}
	return push(L, table.Remove(position))
}

func tableMove(L *lua.LState) int {
	from, first, last, start := L.CheckTable(1), checkInt(L, 2), checkInt(L, 3), checkInt(L, 4)
	to := L.OptTable(5, from)
	if last-first >= lua.MaxArrayIndex {
		L.ArgError(3, "too many elements to move")
	}
	for n := range last - first + 1 {
		if start > first { // the ranges may overlap
			n = last - first - n
		}
		to.RawSetInt(start+n, from.RawGet(lua.LNumber(first+n)))
	}
	return push(L, to)
}

func tableForeach(L *lua.LState) int {
	table, visit := L.CheckTable(1), L.CheckFunction(2)
	for key, value := table.Next(lua.LNil); key != lua.LNil; key, value = table.Next(key) {
		if result := call1(L, visit, key, value); result != lua.LNil {
			return push(L, result)
		}
	}
	return 0
}

func tableForeachi(L *lua.LState) int {
	table, visit := L.CheckTable(1), L.CheckFunction(2)
	for i := range table.Len() {
		if result := call1(L, visit, lua.LNumber(i+1), table.RawGetInt(i+1)); result != lua.LNil {
			return push(L, result)
		}
	}
	return 0
}

func tableMaxn(L *lua.LState) int {
	var largest lua.LNumber
	L.CheckTable(1).ForEach(func(key, _ lua.LValue) {
		if n, ok := key.(lua.LNumber); ok {
			largest = max(largest, n)
		}
	})
	return push(L, largest)
}

// tableSort is stable, so equal items come out in the same order on every platform and release.
func tableSort(L *lua.LState) int {
	table, less := L.CheckTable(1), L.LessThan
	if L.Get(2) != lua.LNil {
		before := L.CheckFunction(2)
		less = func(a, b lua.LValue) bool { return lua.LVAsBool(call1(L, before, a, b)) }
	}
	items := make([]lua.LValue, table.Len())
	for i := range items {
		items[i] = table.RawGetInt(i + 1)
	}
	slices.SortStableFunc(items, func(a, b lua.LValue) int {
		if less(a, b) {
			return -1
		}
		return 0 // the sort asks only whether the result is negative
	})
	for i, item := range items {
		table.RawSetInt(i+1, item)
	}
	return 0
}

func tableUnpack(L *lua.LState) int {
	table := L.CheckTable(1)
	first, last := optInt(L, 2, 1), optInt(L, 3, table.Len())
	if last-first >= maxResults {
		raisef(L, "too many results to unpack")
	}
	for i := first; i <= last; i++ {
		L.Push(table.RawGet(lua.LNumber(i)))
	}
	return max(0, last-first+1)
}
