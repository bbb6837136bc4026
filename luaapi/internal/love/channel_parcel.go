package love

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxParcelDepth = 1000
	stepsPerEntry  = 8 // what copying one entry of a table is worth
)

// parcel is a value on its way between Lua states: nil, a boolean, a number or a string as Lua has
// them, a packedTable or a sharedObject. Any number of goroutines may unpack one.
type parcel any

type packedTable []struct{ key, value parcel }

// checkParcel packs argument n.
func (h *Host) checkParcel(L *lua.LState, n int) parcel {
	if n > L.GetTop() {
		wrongType(L, n, "boolean, number, string, love type, or table")
	}
	return h.packParcel(L, n, L.Get(n), nil)
}

// checkParcels packs the arguments from first to last.
func (h *Host) checkParcels(L *lua.LState, first, last int) (parcels []parcel) {
	for n := first; n <= last; n++ {
		parcels = append(parcels, h.checkParcel(L, n))
	}
	return parcels
}

func (h *Host) packParcel(L *lua.LState, n int, value lua.LValue, within []*lua.LTable) parcel {
	switch value := value.(type) {
	case *lua.LNilType, lua.LBool, lua.LNumber, lua.LString:
		return value
	case *lua.LTable:
		if slices.Contains(within, value) {
			L.RaiseError("Cycle detected in table")
		}
		if len(within) == maxParcelDepth {
			L.ArgError(n, "its tables are nested too deeply")
		}
		var entries packedTable
		within = append(within, value)
		for key, item := value.Next(lua.LNil); key != lua.LNil; key, item = value.Next(key) {
			h.state.Spend(stepsPerEntry)
			entries = append(entries, struct{ key, value parcel }{h.packParcel(L, n, key, within), h.packParcel(L, n, item, within)})
		}
		return entries
	case *lua.LUserData:
		if found, ok := toObject[object](L, value); ok {
			return h.share(value, found)
		}
	}
	L.ArgError(n, "boolean, number, string, love type, or table expected, got "+value.Type().String())
	return nil
}

func (h *Host) unpackParcel(p parcel) lua.LValue {
	switch p := p.(type) {
	case packedTable:
		table := h.state.L.CreateTable(0, 0)
		for _, entry := range p {
			h.state.Spend(stepsPerEntry)
			table.RawSet(h.unpackParcel(entry.key), h.unpackParcel(entry.value))
		}
		return table
	case sharedObject:
		return h.handleOf(p)
	}
	return p.(lua.LValue)
}

func (h *Host) unpackParcels(parcels []parcel) []lua.LValue {
	values := make([]lua.LValue, len(parcels))
	for i, p := range parcels {
		values[i] = h.unpackParcel(p)
	}
	return values
}
