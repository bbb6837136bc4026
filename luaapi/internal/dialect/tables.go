package dialect

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

const (
	// maxListLength is the last index that gopher-lua keeps in a table's list, which it fills up to any
	// index that is set. Higher ones are ordinary keys, so t[1e7] = 1 is small.
	maxListLength = 1<<23 - 1
	// minDeadKeys is how many deleted keys are not worth a sweep.
	minDeadKeys = 256
)

func init() { lua.MaxArrayIndex = maxListLength + 1 }

var errLongList = fmt.Errorf("table overflow (a list may hold %d items)", maxListLength)

// tendTable looks after the table that the next instruction uses. gopher-lua has no hook on tables, but
// one that keeps growing is sure to be met here before long.
func (s *State) tendTable() error {
	for f := range s.current.ownFrames {
		if f.fn.IsG {
			break
		}
		switch i := f.instruction(); i.Op() {
		case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
			table, ok := f.register(i.A()).(*lua.LTable)
			if ok {
				trimList(table)
			}
			if ok && hasDeadKeys(table) &&
				table.RawGet(f.operand(i.B())) == lua.LNil && f.operand(i.C()) != lua.LNil &&
				f.L.GetMetaField(table, "__newindex") == lua.LNil {
				dropDeadKeys(table)
			}
		case lua.OP_LEN:
			if table, ok := f.operand(i.B()).(*lua.LTable); ok && outgrewList(table) {
				return errLongList
			} else if ok {
				trimList(table)
			}
		}
		break
	}
	return nil
}

// trimList drops the nils that t[#t] = nil leaves. # walks back over them, so emptying a list would be quadratic.
func trimList(table *lua.LTable) { raw(table).array = raw(table).array[:table.Len()] }

// outgrewList reports whether the table's items go on past the length that # can give.
func outgrewList(table *lua.LTable) bool {
	return table.RawGetInt(maxListLength) != lua.LNil && table.RawGetH(lua.LNumber(maxListLength+1)) != lua.LNil
}

func hasDeadKeys(table *lua.LTable) bool {
	live := len(raw(table).strdict) + len(raw(table).dict)
	return len(raw(table).keys)-live > max(live, minDeadKeys)
}

// dropDeadKeys forgets the deleted keys, which gopher-lua keeps so that next can go on from one. It is
// safe only as a new key is set, since Lua allows no traversal to continue past that.
func dropDeadKeys(table *lua.LTable) {
	var order []lua.LValue
	places := map[lua.LValue]int{}
	for _, key := range raw(table).keys {
		if table.RawGetH(key) != lua.LNil {
			places[key] = len(order)
			order = append(order, key)
		}
	}
	raw(table).keys, raw(table).k2i = order, places
}
