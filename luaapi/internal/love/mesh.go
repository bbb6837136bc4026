package love

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

const (
	maxMeshVertices = 1 << 22
	vertexBytes     = 32
)

var (
	meshModes  = enum[gfx.MeshMode]{"mesh draw mode", []string{"fan", "strip", "triangles"}}
	meshUsages = enum[uint8]{"usage hint", []string{"dynamic", "static", "stream"}}
)

type mesh struct {
	gfx.Mesh
	texture object // the Image or Canvas behind Mesh.Texture
}

func (*mesh) types() []string { return []string{"Mesh", "Drawable"} }

func (*mesh) methods(h *Host) functions {
	return functions{
		"getVertexCount": func(L *lua.LState) int { return pushNumbers(L, len(checkMesh(L).Vertices)) },
		"getDrawMode":    func(L *lua.LState) int { return push(L, meshModes.name(checkMesh(L).Mode)) },
		"setDrawMode":    func(L *lua.LState) int { checkMesh(L).Mode = meshModes.check(L, 2); return 0 },
		"getVertex":      meshGetVertex,
		"setVertex":      meshSetVertex,
		"setVertices":    meshSetVertices,
		"getVertexMap":   meshGetVertexMap,
		"setVertexMap":   meshSetVertexMap,
		"getTexture":     h.meshGetTexture,
		"setTexture":     meshSetTexture,
	}
}

func checkMesh(L *lua.LState) *mesh { return checkObject[*mesh](L, 1, "Mesh") }

// graphicsNewMesh implements newMesh(vertices or count, mode, usage).
func (h *Host) graphicsNewMesh(L *lua.LState) int {
	if second := L.Get(2).Type(); second == lua.LTTable || second == lua.LTNumber {
		L.RaiseError("a Mesh with its own vertex format is not supported")
	}
	m := &mesh{Mesh: gfx.Mesh{Mode: meshModes.opt(L, 2, gfx.MeshFan)}}
	meshUsages.opt(L, 3, 0)
	vertices, given := L.Get(1).(*lua.LTable)
	var count int
	if given {
		count = vertices.Len()
	} else {
		count = checkInt(L, 1)
	}
	if count < 1 || count > maxMeshVertices {
		L.ArgError(1, fmt.Sprintf("got %d, want 1 to %d vertices", count, maxMeshVertices))
	}
	h.state.Allocate(vertexBytes * count)
	m.Vertices = make([]gfx.Vertex, count)
	for i := range m.Vertices {
		m.Vertices[i].Color = gfx.White
	}
	if given {
		readVertices(L, 1, m.Vertices)
	}
	return push(L, h.wrap(m))
}

// readVertices fills vertices from the list that is argument n.
func readVertices(L *lua.LState, n int, vertices []gfx.Vertex) {
	table := L.CheckTable(n)
	for i := range vertices {
		vertex, ok := table.RawGetInt(i + 1).(*lua.LTable)
		if !ok {
			L.ArgError(n, fmt.Sprintf("vertex %d is not a table", i+1))
		}
		vertices[i] = vertexIn(L, n, vertex)
	}
}

func vertexIn(L *lua.LState, n int, t *lua.LTable) gfx.Vertex {
	return gfx.Vertex{
		X: optItem(L, n, t, 1, 0), Y: optItem(L, n, t, 2, 0), U: optItem(L, n, t, 3, 0), V: optItem(L, n, t, 4, 0),
		Color: optColorAt(L, n, t, 5).Truncated(),
	}
}

// checkIndex reads the number of one of the mesh's vertices, and counts it from 0.
func (m *mesh) checkIndex(L *lua.LState, n int) int {
	i := checkInt(L, n)
	if i < 1 || i > len(m.Vertices) {
		L.ArgError(n, fmt.Sprintf("got vertex %d, want 1 to %d", i, len(m.Vertices)))
	}
	return i - 1
}

func meshGetVertex(L *lua.LState) int {
	m := checkMesh(L)
	v := m.Vertices[m.checkIndex(L, 2)]
	return pushNumbers(L, v.X, v.Y, v.U, v.V) + pushColor(L, v.Color)
}

func meshSetVertex(L *lua.LState) int {
	m := checkMesh(L)
	vertex := &m.Vertices[m.checkIndex(L, 2)]
	spread(L, 3)
	color := gfx.Color{R: optFloat(L, 7, 1), G: optFloat(L, 8, 1), B: optFloat(L, 9, 1), A: optFloat(L, 10, 1)}
	at, texel := optPoint(L, 3), optPoint(L, 5)
	*vertex = gfx.Vertex{X: at.X, Y: at.Y, U: texel.X, V: texel.Y, Color: color.Truncated()}
	return 0
}

func meshSetVertices(L *lua.LState) int {
	m, given := checkMesh(L), L.CheckTable(2).Len()
	room := m.Vertices
	if !absent(L, 3) {
		room = room[m.checkIndex(L, 3):]
	}
	count := max(min(optInt(L, 4, given), given), 0)
	if count > len(room) {
		L.ArgError(2, fmt.Sprintf("got %d vertices, want at most %d", count, len(room)))
	}
	readVertices(L, 2, room[:count])
	return 0
}

func meshGetVertexMap(L *lua.LState) int {
	m := checkMesh(L)
	if m.Map == nil {
		return push(L, lua.LNil)
	}
	order := L.CreateTable(len(m.Map), 0)
	for _, i := range m.Map {
		order.Append(lua.LNumber(i + 1))
	}
	return push(L, order)
}

func meshSetVertexMap(L *lua.LState) int {
	m := checkMesh(L)
	if absent(L, 2) {
		m.Map = nil
		return 0
	}
	spread(L, 2)
	order := make([]uint32, L.GetTop()-1)
	for i := range order {
		order[i] = uint32(m.checkIndex(L, i+2))
	}
	m.Map = order
	return 0
}

func (h *Host) meshGetTexture(L *lua.LState) int {
	m := checkMesh(L)
	if m.Texture == nil {
		return 0
	}
	return push(L, h.rewrap(&m.Texture.Handle, m.texture))
}

func meshSetTexture(L *lua.LState) int {
	m := checkMesh(L)
	if absent(L, 2) {
		m.Texture, m.texture = nil, nil
	} else {
		m.Texture, m.texture = checkTexture(L, 2), checkObject[object](L, 2, "Texture")
	}
	return 0
}

func (m *mesh) draw(h *Host, L *lua.LState, placement gfx.Matrix) {
	must(L, h.gfx.DrawMesh(&m.Mesh, placement))
}
