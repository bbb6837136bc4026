package love

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

var attributeSteps = choice{"vertex attribute step", "pervertex", "perinstance"}

// attachment says where a Mesh or a SpriteBatch gets an attribute from.
type attachment struct {
	name        string
	source      *mesh
	attribute   attribute // of the source
	perInstance bool
	disabled    bool
}

type attachments []attachment

func (all attachments) index(name string) int {
	return slices.IndexFunc(all, func(a attachment) bool { return a.name == name })
}

// put adds an attachment, or replaces that of its name, which stays disabled if it was.
func (all *attachments) put(L *lua.LState, a attachment) {
	switch i := all.index(a.name); {
	case i >= 0:
		a.disabled = (*all)[i].disabled
		(*all)[i] = a
	case len(*all) == maxAttributes:
		L.RaiseError("at most %d attributes can be attached at once", maxAttributes)
	default:
		*all = append(*all, a)
	}
}

// resolve gives what drawing reads, and checks that it reaches to so many vertices.
func (all attachments) resolve(L *lua.LState, vertices int) gfx.Attributes {
	find := func(name string) gfx.Attribute {
		i := all.index(name)
		if i < 0 || all[i].disabled {
			return gfx.Attribute{}
		}
		a := &all[i]
		stride, needed := a.source.format.stride(), vertices
		if a.perInstance { // there is only ever one instance
			stride, needed = 0, 1
		}
		if needed > a.source.count() {
			L.RaiseError("the Mesh attached as %q has too few vertices: got %d, want at least %d", name, a.source.count(), needed)
		}
		return gfx.Attribute{
			Bytes: a.source.bytes[a.attribute.offset:], Stride: stride,
			Component: a.attribute.component, Components: a.attribute.components,
		}
	}
	return gfx.Attributes{Position: find(vertexPosition), TexCoord: find(vertexTexCoord), Color: find(vertexColor)}
}

// meshAttachAttribute implements attachAttribute(name, source, step, the name in source).
func meshAttachAttribute(L *lua.LState) int {
	m, name, source := checkMesh(L), checkString(L, 2), checkObject[*mesh](L, 3, "Mesh")
	if source != m && slices.ContainsFunc(source.attached, func(a attachment) bool { return a.source != source }) {
		L.RaiseError("cannot attach a Mesh that has attached Meshes of its own")
	}
	theirs := name
	if !absent(L, 5) {
		theirs = checkString(L, 5)
	}
	m.attached.put(L, attachment{name: name, source: source, attribute: source.format.checkName(L, theirs), perInstance: attributeSteps.opt(L, 4)})
	return 0
}

func meshDetachAttribute(L *lua.LState) int {
	m, name := checkMesh(L), checkString(L, 2)
	i := m.attached.index(name)
	if i < 0 || m.attached[i].source == m {
		return pushBool(L, false)
	}
	m.attached = slices.Delete(m.attached, i, i+1)
	if own := m.format.index(name); own >= 0 {
		m.attachOwn(m.format[own])
	}
	return pushBool(L, true)
}

func (m *mesh) attachOwn(a attribute) {
	m.attached = append(m.attached, attachment{name: a.name, source: m, attribute: a})
}

// checkAttachment reads a Mesh and the name of an attribute that it has or was given.
func checkAttachment(L *lua.LState) *attachment {
	m, name := checkMesh(L), checkString(L, 2)
	if m.attached.index(name) < 0 {
		m.format.checkName(L, name) // raises, since all its own are attached
	}
	return &m.attached[m.attached.index(name)]
}
