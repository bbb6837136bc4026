package love

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxMapIndices = 1 << 24
	indexBytes    = 4
)

var indexTypes = choice{"index data type", "uint16", "uint32"}

func (h *Host) meshGetVertexMap(L *lua.LState) int {
	const bytesPerItem = 24
	m := checkMesh(L)
	if m.order == nil {
		return push(L, lua.LNil)
	}
	h.state.Allocate(bytesPerItem * len(m.order))
	order := L.CreateTable(len(m.order), 0)
	for _, i := range m.order {
		order.Append(lua.LNumber(i + 1))
	}
	return push(L, order)
}

// meshSetVertexMap implements setVertexMap(), (table), (index, ...) and (Data, type, count).
func (h *Host) meshSetVertexMap(L *lua.LState) int {
	m := checkMesh(L)
	switch given := L.Get(2).(type) {
	case *lua.LNilType:
		m.order = nil
	case *lua.LUserData:
		h.setPackedMap(L, m)
	case *lua.LTable:
		h.setMap(L, m, given.Len(), func(i int) int { return whole(float64(item(L, 2, given, i+1))) })
	default:
		h.setMap(L, m, L.GetTop()-1, func(i int) int { return checkInt(L, i+2) })
	}
	return 0
}

// setPackedMap reads indices that count from 0.
func (h *Host) setPackedMap(L *lua.LState, m *mesh) {
	packed, size := h.checkBytes(L, 2), 2
	if indexTypes.check(L, 3) {
		size = 4
	}
	count := optInt(L, 4, len(packed)/size)
	if count < 1 || count > len(packed)/size {
		L.ArgError(4, fmt.Sprintf("got %d indices, want 1 to the %d that the Data holds", count, len(packed)/size))
	}
	h.setMap(L, m, count, func(i int) (index int) {
		for place := range size {
			index |= int(packed[i*size+place]) << (8 * place)
		}
		return index + 1
	})
}

// setMap takes so many vertex numbers, which count from 1. The old map stays if any is wrong.
func (h *Host) setMap(L *lua.LState, m *mesh, count int, vertexAt func(int) int) {
	if count > maxMapIndices {
		L.ArgError(2, fmt.Sprintf("got %d indices, want at most %d", count, maxMapIndices))
	}
	h.state.Allocate(indexBytes * count)
	h.state.Spend(count)
	order, vertices := make([]uint32, count), m.count()
	for i := range order {
		vertex := vertexAt(i)
		if vertex < 1 || vertex > vertices {
			L.RaiseError("entry %d of the vertex map is vertex %d, want 1 to %d", i+1, vertex, vertices)
		}
		order[i] = uint32(vertex - 1)
	}
	m.order = order
}
