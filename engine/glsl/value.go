package glsl

import (
	"fmt"
	"strings"
)

// value is a GLSL expression as Kage that has no effects. Whatever has effects was emitted before it.
type value struct {
	t     typ
	code  string    // a scalar, vector or matrix
	test  string    // for some bools, a shorter way to say code != 0
	parts []part    // a struct or array: one for each of t.leaves()
	known []float64 // a constant's scalars
	root  *variable // the variable that it is, or is a piece of
}

// part is a Kage variable, or the stretch of a Kage array that begins at offset.
type part struct{ name, offset string }

func apply(function string, args ...string) string {
	return function + "(" + strings.Join(args, ", ") + ")"
}

func codes(values []value) []string {
	all := make([]string, len(values))
	for i, v := range values {
		all[i] = v.code
	}
	return all
}

// boolean makes a GLSL bool of a Kage one.
func boolean(test string) value { return value{t: boolType, code: apply("h_int", test), test: test} }

// condition is a GLSL bool as a Kage one.
func (v value) condition() string {
	if v.test != "" {
		return v.test
	}
	return "(" + v.code + " != 0)"
}

// stored makes the value of type t that parts hold.
func stored(t typ, parts []part) value {
	switch {
	case !t.isBasic():
		return value{t: t, parts: parts}
	case parts[0].offset != "":
		return value{t: t, code: parts[0].name + "[" + parts[0].offset + "]"}
	}
	return value{t: t, code: parts[0].name}
}

// whole reports whether the value is all of the Kage variables that it lies in.
func (v value) whole() bool { return len(v.parts) == 0 || v.parts[0].offset == "" }

// pieces is the Kage for each leaf of a whole value.
func (v value) pieces() (all []string) {
	if v.t.isBasic() {
		return []string{v.code}
	}
	for _, p := range v.parts {
		all = append(all, p.name)
	}
	return all
}

// within finishes a piece of v that starts at the given scalar.
func (v value) within(piece value, first int) value {
	if v.known != nil {
		piece.known = v.known[first : first+piece.t.size()]
		if piece.t.isBasic() {
			return constant(piece.t, piece.known...)
		}
	}
	piece.root = v.root
	return piece
}

func (v value) field(n int) value {
	leaf, scalar := 0, 0
	for _, f := range v.t.record.fields[:n] {
		leaf, scalar = leaf+len(f.t.leaves()), scalar+f.t.size()
	}
	t := v.t.record.fields[n].t
	return v.within(stored(t, v.parts[leaf:leaf+len(t.leaves())]), scalar)
}

// count is how many things an index chooses from, and 0 where there can be no index.
func (t typ) count() int {
	if t.isVector() || t.isMatrix() {
		return t.rows
	}
	return t.length
}

// item is an array's element, a matrix's column or a vector's component.
func (v value) item(index value) value {
	var item value
	switch {
	case v.t.isMatrix():
		item = value{t: vector(floatKind, v.t.rows), code: v.code + "[" + index.code + "]"}
	case v.t.isVector() && index.known != nil:
		return v.swizzle(int(index.known[0]))
	case v.t.isVector():
		item = value{t: vector(v.t.kind, 1), code: v.code + "[" + index.code + "]"}
	default:
		parts := make([]part, len(v.parts))
		for i, leaf := range v.t.element().leaves() {
			parts[i] = part{v.parts[i].name, index.code}
			if leaf.length > 1 {
				parts[i].offset = fmt.Sprintf("%s*%d", index.code, leaf.length)
			}
			if base := v.parts[i].offset; base != "" {
				parts[i].offset += "+" + base
			}
		}
		item = stored(v.t.element(), parts)
	}
	if index.known == nil {
		item.root = v.root
		return item
	}
	return v.within(item, int(index.known[0])*item.t.size())
}

func (v value) swizzle(picks ...int) value {
	t := vector(v.t.kind, len(picks))
	if v.known != nil {
		return tabulate(t, func(i int) float64 { return v.known[picks[i]] })
	}
	picked := value{t: t, code: v.code + ".", root: v.root}
	seen := 0
	for _, pick := range picks {
		picked.code += "xyzw"[pick : pick+1]
		if seen&(1<<pick) != 0 {
			picked.root = nil // v.xx cannot be assigned to.
		}
		seen |= 1 << pick
	}
	return picked
}

// members are a struct's fields, or all that an index can choose.
func (v value) members() (all []value) {
	for i := range v.t.count() {
		all = append(all, v.item(integer(i)))
	}
	if v.t.length == 0 && v.t.record != nil {
		for i := range v.t.record.fields {
			all = append(all, v.field(i))
		}
	}
	return all
}

// scalars takes a value apart.
func (c *compiler) scalars(v value) (all []value) {
	if v.t.isScalar() {
		c.charge(1)
		return []value{v}
	}
	if v.t.isBasic() && v.known == nil && strings.Contains(v.code, "(") {
		v = c.copyOf(v)
	}
	for _, member := range v.members() {
		all = append(all, c.scalars(member)...)
	}
	return all
}

// allocate names the Kage variables for a t. Every name is new, so none is a keyword or shadows another.
func (c *compiler) allocate(prefix string, t typ) value {
	parts := make([]part, len(t.leaves()))
	for i := range parts {
		parts[i].name = c.fresh(prefix)
	}
	c.charge(1 + t.size()/4 + len(parts)/2)
	return stored(t, parts)
}

// declare emits a variable of zeros. Kage refuses one that is never read.
func (c *compiler) declare(prefix string, t typ) value {
	v := c.allocate(prefix, t)
	leaves := t.leaves()
	for i, name := range v.pieces() {
		c.emit("var %s %s; _ = %[1]s", name, leaves[i].kage())
	}
	return v
}

func (c *compiler) copyOf(v value) value {
	copied := c.declare("t_", v.t)
	c.store(copied, v)
	return copied
}

// steady gives a value that later assignments do not change.
func (c *compiler) steady(v value) value {
	if v.known != nil || !v.t.holdsData() || v.root != nil && v.root.readOnly != "" {
		return v
	}
	return c.copyOf(v)
}

// store emits an assignment between values of one type.
func (c *compiler) store(target, source value) {
	if !target.whole() || !source.whole() {
		sources := source.members()
		for i, member := range target.members() {
			c.store(member, sources[i])
		}
		return
	}
	c.charge(1 + target.t.size()/16)
	sources := source.pieces()
	for i, piece := range target.pieces() {
		c.emit("%s = %s", piece, sources[i])
	}
}
