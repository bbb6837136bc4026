package love

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/report"
)

// The attributes that drawing reads. Any other is for a vertex shader.
const (
	vertexPosition = "VertexPosition"
	vertexTexCoord = "VertexTexCoord"
	vertexColor    = "VertexColor"
)

const (
	maxAttributes      = 32
	maxComponents      = 4
	attributeAlignment = 4
)

var componentTypes = enum[gfx.Component]{"vertex data type", []string{"byte", "unorm16", "float"}}

// attribute is one entry of a vertex format.
type attribute struct {
	name       string
	component  gfx.Component
	components int
	offset     int // in a vertex's bytes
}

func (a attribute) end() int { return a.offset + a.components*a.component.Size() }

// vertexFormat is never empty, and never changes.
type vertexFormat []attribute

func standardFormat() vertexFormat {
	return vertexFormat{{vertexPosition, gfx.Float32, 2, 0}, {vertexTexCoord, gfx.Float32, 2, 8}, {vertexColor, gfx.Unorm8, 4, 16}}
}

func (f vertexFormat) stride() int { return f[len(f)-1].end() }

func (f vertexFormat) index(name string) int {
	return slices.IndexFunc(f, func(a attribute) bool { return a.name == name })
}

func (f vertexFormat) checkName(L *lua.LState, name string) attribute {
	i := f.index(name)
	if i < 0 {
		names := make([]string, len(f))
		for i, a := range f {
			names[i] = a.name
		}
		L.RaiseError("the Mesh has no vertex attribute named %q%s", name, report.Hint(name, names))
	}
	return f[i]
}

// checkVertexFormat reads a list of { name, type, components }.
func checkVertexFormat(L *lua.LState, n int) vertexFormat {
	entries := L.CheckTable(n)
	if entries.Len() < 1 || entries.Len() > maxAttributes {
		L.ArgError(n, fmt.Sprintf("got %d vertex attributes, want 1 to %d", entries.Len(), maxAttributes))
	}
	var format vertexFormat
	for i, offset := 1, 0; i <= entries.Len(); i, offset = i+1, format.stride() {
		entry, ok := entries.RawGetInt(i).(*lua.LTable)
		if !ok || entry.RawGetInt(1).Type() != lua.LTString {
			L.ArgError(n, fmt.Sprintf(`attribute %d is not a table such as { "VertexPosition", "float", 2 }`, i))
		}
		a := attribute{entry.RawGetInt(1).String(), componentTypes.parse(L, entry.RawGetInt(2).String()), whole(float64(item(L, n, entry, 3))), offset}
		switch {
		case a.components < 1 || a.components > maxComponents:
			L.ArgError(n, fmt.Sprintf("attribute %q has %d components, want 1 to %d", a.name, a.components, maxComponents))
		case a.end()%attributeAlignment != 0:
			L.ArgError(n, fmt.Sprintf("attribute %q must fill a multiple of %d bytes; give it more components", a.name, attributeAlignment))
		case format.index(a.name) >= 0:
			L.ArgError(n, fmt.Sprintf("attribute %q is listed twice", a.name))
		}
		format = append(format, a)
	}
	return format
}

func meshGetVertexFormat(L *lua.LState) int {
	entries := L.NewTable()
	for _, a := range checkMesh(L).format {
		entry := list(L, []string{a.name, componentTypes.names[a.component]})
		entry.Append(lua.LNumber(a.components))
		entries.Append(entry)
	}
	return push(L, entries)
}

// numbers is the components of a vertex: the items of the table that is argument n, or else the arguments from n on.
type numbers struct {
	n     int
	table *lua.LTable
}

func numbersFrom(L *lua.LState, n int) numbers {
	table, _ := L.Get(n).(*lua.LTable)
	return numbers{n, table}
}

func (from numbers) at(L *lua.LState, i int, otherwise float64) float64 {
	if from.table == nil {
		return optNumber(L, from.n+i, otherwise)
	}
	if number, ok := toNumber(from.table.RawGetInt(i + 1)); ok {
		return number
	}
	return float64(optItem(L, from.n, from.table, i+1, float32(otherwise)))
}

// store fills these attributes of a vertex. A float that is left out is 0, and any other component 1.
func (f vertexFormat) store(L *lua.LState, vertex []byte, from numbers) {
	next := 0
	for _, a := range f {
		otherwise := 1.0
		if a.component == gfx.Float32 {
			otherwise = 0
		}
		for i := range a.components {
			a.component.Store(vertex[a.offset+i*a.component.Size():], from.at(L, next, otherwise))
			next++
		}
	}
}

// push returns these attributes of a vertex to Lua.
func (f vertexFormat) push(L *lua.LState, vertex []byte) (count int) {
	for _, a := range f {
		for i := range a.components {
			count += pushNumbers(L, a.component.Load(vertex[a.offset+i*a.component.Size():]))
		}
	}
	return count
}
