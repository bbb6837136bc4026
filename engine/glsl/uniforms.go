package glsl

import (
	"fmt"
	"slices"
)

func (c *compiler) declareUniform(name declarator, t typ, init value) {
	if name.name == "MainTex" && t == imageType {
		return // A void effect declares the texture being drawn for itself.
	}
	if name.init != nil && init.known == nil {
		fail(name.line, "the first value of %q must be a plain constant; write out its numbers, or send it", name.name)
	}
	v := &variable{value: c.allocate("U_"+name.name+"_", t), storage: uniformStorage, initial: init.known}
	v.readOnly = "a uniform"
	c.uniforms = append(c.uniforms, c.bind(name.line, name.name, v))
	if t.kind == imageKind {
		c.charge(t.length)
		for i := range t.length {
			element := &variable{name: fmt.Sprintf("%s[%d]", v.name, i), readOnly: v.readOnly}
			element.value = value{t: imageType, root: element}
			v.elements = append(v.elements, element)
		}
	}
}

// describeUniforms lists the uniforms and Images in use, and gives the Kage that declares them.
func (c *compiler) describeUniforms(p *Program) (declarations []string) {
	for _, image := range c.images[1:] {
		p.Images = append(p.Images, image.name)
	}
	p.Slots, p.ImageSlots = map[string]Slot{}, map[string][]int{}
	scalars := 0
	for _, v := range c.uniforms {
		if v.t.kind == imageKind {
			c.describeImages(p, v)
		}
		if !v.used || v.t.kind == imageKind {
			continue
		}
		if scalars += v.t.size(); scalars > maxScalars {
			fail(0, "with %q the uniforms hold more than %d numbers; send the data as an Image", v.name, maxScalars)
		}
		first, names := len(p.Uniforms), v.pieces()
		for i, leaf := range v.t.leaves() {
			declarations = append(declarations, "var "+names[i]+" "+leaf.kage())
			p.Uniforms = append(p.Uniforms, Uniform{
				KageName: names[i], Kind: Kind(leaf.kind - floatKind),
				Columns: leaf.columns, Rows: leaf.rows, Count: max(leaf.length, 1),
			})
		}
		l := layout{program: p, initial: v.initial, filled: map[int]int{}}
		l.walk(v.name, v.t, first)
	}
	return declarations
}

func (c *compiler) describeImages(p *Program, v *variable) {
	elements := v.elements
	if elements == nil {
		elements = []*variable{v}
	}
	places := make([]int, len(elements))
	for i, element := range elements {
		places[i] = slices.Index(c.images[1:], element)
	}
	if slices.Max(places) >= 0 {
		p.ImageSlots[v.name] = places
	}
}

// layout names the slots of one uniform in the order that its initialiser lists them.
type layout struct {
	program *Program
	initial []float64
	filled  map[int]int // elements so far in each of Program.Uniforms
}

func (l *layout) walk(name string, t typ, index int) {
	switch {
	case t.record == nil:
		u, count := &l.program.Uniforms[index], max(t.length, 1)
		if u.Name == "" {
			u.Name = name
		}
		l.program.Slots[name] = Slot{Uniform: index, First: l.filled[index], Count: count}
		l.filled[index] += count
		if l.initial != nil {
			u.Default, l.initial = append(u.Default, l.initial[:t.size()]...), l.initial[t.size():]
		}
	case t.length > 0:
		for i := range t.length {
			l.walk(fmt.Sprintf("%s[%d]", name, i), t.element(), index)
		}
	default:
		for _, f := range t.record.fields {
			l.walk(name+"."+f.name, f.t, index)
			index += len(f.t.leaves())
		}
	}
}
