package love

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

const maxMeshVertices = 1 << 22

var (
	meshModes  = enum[gfx.MeshMode]{"mesh draw mode", []string{"fan", "strip", "triangles", "points"}}
	meshUsages = enum[uint8]{"usage hint", []string{"dynamic", "static", "stream"}}
)

type mesh struct {
	format   vertexFormat
	bytes    []byte      // the vertices, packed as LÖVE packs them
	attached attachments // its own attributes too
	order    []uint32    // the vertex map, from 0; nil for none
	drawn    drawRange
	mode     gfx.MeshMode
	texture  textured // may be nil
	handle   any
}

func (*mesh) types() []string { return []string{"Mesh", "Drawable"} }

func (*mesh) methods(h *Host) functions {
	return functions{
		"getVertexCount":      func(L *lua.LState) int { return pushNumbers(L, checkMesh(L).count()) },
		"getVertexFormat":     meshGetVertexFormat,
		"getVertex":           func(L *lua.LState) int { m := checkMesh(L); return m.format.push(L, m.checkVertex(L, 2)) },
		"setVertex":           meshSetVertex,
		"setVertices":         h.meshSetVertices,
		"getVertexAttribute":  func(L *lua.LState) int { m := checkMesh(L); return m.checkAttribute(L, 3).push(L, m.checkVertex(L, 2)) },
		"setVertexAttribute":  meshSetVertexAttribute,
		"getVertexMap":        h.meshGetVertexMap,
		"setVertexMap":        h.meshSetVertexMap,
		"getDrawMode":         func(L *lua.LState) int { return push(L, meshModes.name(checkMesh(L).mode)) },
		"setDrawMode":         func(L *lua.LState) int { checkMesh(L).mode = meshModes.check(L, 2); return 0 },
		"getDrawRange":        func(L *lua.LState) int { return checkMesh(L).drawn.push(L) },
		"setDrawRange":        func(L *lua.LState) int { checkMesh(L).drawn = optDrawRange(L, 2); return 0 },
		"getTexture":          h.meshGetTexture,
		"setTexture":          meshSetTexture,
		"attachAttribute":     meshAttachAttribute,
		"detachAttribute":     meshDetachAttribute,
		"isAttributeEnabled":  func(L *lua.LState) int { return pushBool(L, !checkAttachment(L).disabled) },
		"setAttributeEnabled": func(L *lua.LState) int { checkAttachment(L).disabled = !L.CheckBool(3); return 0 },
		"flush":               func(L *lua.LState) int { checkMesh(L); return 0 }, // every draw sends the vertices
	}
}

func checkMesh(L *lua.LState) *mesh { return checkObject[*mesh](L, 1, "Mesh") }

func (m *mesh) count() int { return len(m.bytes) / m.format.stride() }

// graphicsNewMesh implements newMesh(vertices or count, mode, usage) and newMesh(format, vertices or count or Data, mode, usage).
func (h *Host) graphicsNewMesh(L *lua.LState) int {
	m, n := &mesh{format: standardFormat()}, 1
	if second := L.Get(2).Type(); L.Get(1).Type() == lua.LTTable && second != lua.LTNil && second != lua.LTString {
		m.format, n = checkVertexFormat(L, 1), 2
	}
	m.mode = meshModes.opt(L, n+1, gfx.MeshFan)
	meshUsages.opt(L, n+2, 0)
	for _, a := range m.format {
		m.attachOwn(a)
	}
	switch vertices, listed := L.Get(n).(*lua.LTable); {
	case listed:
		h.allocateVertices(L, n, m, vertices.Len())
		h.storeVertices(L, n, m.format, m.bytes)
	case n == 2 && L.Get(n).Type() == lua.LTUserData:
		packed := h.checkBytes(L, n)
		h.allocateVertices(L, n, m, len(packed)/m.format.stride())
		copy(m.bytes, packed)
	default:
		h.allocateVertices(L, n, m, checkInt(L, n))
	}
	return push(L, h.rewrap(&m.handle, m))
}

func (h *Host) allocateVertices(L *lua.LState, n int, m *mesh, count int) {
	if count < 1 || count > maxMeshVertices {
		L.ArgError(n, fmt.Sprintf("got %d, want 1 to %d vertices", count, maxMeshVertices))
	}
	h.state.Allocate(count * m.format.stride())
	m.bytes = make([]byte, count*m.format.stride())
}

// storeVertices fills room from the list that is argument n.
func (h *Host) storeVertices(L *lua.LState, n int, format vertexFormat, room []byte) {
	vertices, stride := L.CheckTable(n), format.stride()
	h.state.Spend(len(room) / attributeAlignment)
	for i := range len(room) / stride {
		vertex, ok := vertices.RawGetInt(i + 1).(*lua.LTable)
		if !ok {
			L.ArgError(n, fmt.Sprintf("vertex %d is not a table", i+1))
		}
		format.store(L, room[i*stride:], numbers{n, vertex})
	}
}

// checkVertex reads the number of a vertex, and gives the mesh's bytes from that one on.
func (m *mesh) checkVertex(L *lua.LState, n int) []byte {
	i := checkInt(L, n)
	if i < 1 || i > m.count() {
		L.ArgError(n, fmt.Sprintf("got vertex %d, want 1 to %d", i, m.count()))
	}
	return m.bytes[(i-1)*m.format.stride():]
}

// checkAttribute reads the number of an attribute, and gives the part of the format that is only that one.
func (m *mesh) checkAttribute(L *lua.LState, n int) vertexFormat {
	i := checkInt(L, n)
	if i < 1 || i > len(m.format) {
		L.ArgError(n, fmt.Sprintf("got attribute %d, want 1 to %d", i, len(m.format)))
	}
	return m.format[i-1 : i]
}

func meshSetVertex(L *lua.LState) int {
	m := checkMesh(L)
	m.format.store(L, m.checkVertex(L, 2), numbersFrom(L, 3))
	return 0
}

func meshSetVertexAttribute(L *lua.LState) int {
	m := checkMesh(L)
	m.checkAttribute(L, 3).store(L, m.checkVertex(L, 2), numbersFrom(L, 4))
	return 0
}

// meshSetVertices implements setVertices(vertices or Data, start, count).
func (h *Host) meshSetVertices(L *lua.LState) int {
	m := checkMesh(L)
	room, stride := m.bytes, m.format.stride()
	if !absent(L, 3) {
		room = m.checkVertex(L, 3)
	}
	fits := len(room) / stride
	count := optInt(L, 4, fits)
	if count < 1 {
		L.ArgError(4, "the count of vertices must be at least 1")
	}
	packed := L.Get(2).Type() == lua.LTUserData
	if !packed {
		given := L.CheckTable(2).Len()
		count = min(optInt(L, 4, given), given)
	}
	if count > fits {
		L.ArgError(2, fmt.Sprintf("got %d vertices, want at most %d", count, fits))
	}
	if room = room[:count*stride]; packed {
		h.state.Spend(copy(room, h.checkBytes(L, 2)) / stride)
	} else {
		h.storeVertices(L, 2, m.format, room)
	}
	return 0
}

func (h *Host) meshGetTexture(L *lua.LState) int {
	if t := checkMesh(L).texture; t != nil {
		return push(L, h.rewrap(&t.texture().Handle, t))
	}
	return 0
}

func meshSetTexture(L *lua.LState) int {
	if m := checkMesh(L); absent(L, 2) {
		m.texture = nil
	} else {
		m.texture = checkObject[textured](L, 2, "Texture")
	}
	return 0
}

func (m *mesh) draw(h *Host, L *lua.LState, placement gfx.Matrix) {
	drawing, items := gfx.Mesh{Map: m.order, Mode: m.mode}, len(m.order)
	if items == 0 {
		items = m.count()
	}
	drawing.First, drawing.Count = m.drawn.within(items)
	from, to := drawing.Span()
	h.state.Spend(drawing.Count + to - from)
	if drawing.Attributes = m.attached.resolve(L, to); drawing.Position.Components == 0 {
		L.RaiseError("a Mesh needs an enabled %s attribute to be drawn", vertexPosition)
	}
	if m.texture != nil {
		drawing.Texture = m.texture.texture()
	}
	must(L, h.gfx.DrawMesh(&drawing, placement))
}
