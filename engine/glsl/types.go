package glsl

import (
	"fmt"
	"maps"
	"regexp"
	"slices"

	"hotdeck/engine/report"
)

type kind uint8

const (
	voidKind kind = iota
	floatKind
	intKind
	boolKind
	imageKind
	structKind
)

// typ is a GLSL type. Two are the same type if they are equal.
type typ struct {
	kind          kind
	columns, rows int
	length        int // of an array of the type that the other fields describe
	record        *record
}

type record struct {
	name   string
	fields []field
	size   int
	leaves []typ
}

type field struct {
	name string
	t    typ
}

func vector(k kind, rows int) typ { return typ{kind: k, columns: 1, rows: rows} }
func matrix(size int) typ         { return typ{kind: floatKind, columns: size, rows: size} }

var (
	voidType  = typ{}
	floatType = vector(floatKind, 1)
	intType   = vector(intKind, 1)
	boolType  = vector(boolKind, 1)
	vec2Type  = vector(floatKind, 2)
	vec4Type  = vector(floatKind, 4)
	imageType = typ{kind: imageKind}
)

var basicTypes = func() map[string]typ {
	types := map[string]typ{"void": voidType, "sampler2D": imageType}
	for n := 1; n <= 4; n++ {
		for _, t := range []typ{vector(floatKind, n), vector(intKind, n), vector(boolKind, n), matrix(n)} {
			types[t.String()] = t
		}
		if n > 1 {
			types[fmt.Sprintf("mat%dx%[1]d", n)] = matrix(n)
		}
	}
	return types
}()

// absentTypes are GLSL's types that Kage has nothing to stand for.
var absentTypes = []struct {
	names  *regexp.Regexp
	advice string
}{
	{regexp.MustCompile(`^(uint|uvec[234])$`), "use int or ivec"},
	{regexp.MustCompile(`^mat[234]x[234]$`), "use a square matrix"},
	{regexp.MustCompile(`^[iu]?sampler([123]D|Cube|Buffer)`), "only a plain Image can be sampled"},
}

func (t typ) String() string {
	switch {
	case t.length > 0:
		return fmt.Sprintf("%s[%d]", t.element(), t.length)
	case t.record != nil:
		return t.record.name
	case t.isMatrix():
		return fmt.Sprint("mat", t.rows)
	case t.isVector():
		return fmt.Sprint([]string{floatKind: "vec", intKind: "ivec", boolKind: "bvec"}[t.kind], t.rows)
	}
	return []string{"void", "float", "int", "bool", "Image"}[t.kind]
}

// isBasic is true of scalars, vectors and matrices.
func (t typ) isBasic() bool   { return t.rows > 0 && t.length == 0 }
func (t typ) isScalar() bool  { return t.isBasic() && t.rows == 1 }
func (t typ) isVector() bool  { return t.isBasic() && t.rows > 1 && t.columns == 1 }
func (t typ) isMatrix() bool  { return t.isBasic() && t.columns > 1 }
func (t typ) isNumeric() bool { return t.isBasic() && t.kind != boolKind }

// holdsData is true of the types that a variable can have.
func (t typ) holdsData() bool { return t.kind != voidKind && t.kind != imageKind }

func (t typ) element() typ {
	t.length = 0
	return t
}

func (t typ) of(k kind) typ {
	t.kind = k
	return t
}

// convertsTo reports whether GLSL takes a t where it wants a target.
func (t typ) convertsTo(target typ) bool {
	return t == target || t.isBasic() && t.kind == intKind && t.of(floatKind) == target
}

// size counts the scalars in a value.
func (t typ) size() int {
	if t.record != nil {
		return t.record.size * max(t.length, 1)
	}
	return t.columns * t.rows * max(t.length, 1)
}

// leaves are the types of the Kage variables that hold a t. Kage has no structs, so each field is a
// variable of its own, and an array of structs is an array for each field.
func (t typ) leaves() []typ {
	switch {
	case !t.holdsData():
		return nil
	case t.record == nil:
		return []typ{t}
	case t.length == 0:
		return t.record.leaves
	}
	leaves := slices.Clone(t.record.leaves)
	for i := range leaves {
		leaves[i].length = max(leaves[i].length, 1) * t.length
	}
	return leaves
}

// kage spells a leaf. Kage has no vectors of bools, so every bool is an int, 0 or 1.
func (t typ) kage() string {
	switch {
	case t.length > 0:
		return fmt.Sprintf("[%d]%s", t.length, t.element().kage())
	case t.kind == boolKind:
		return t.of(intKind).String()
	}
	return t.String()
}

// namedType finds a basic type or a struct.
func (c *compiler) namedType(name string) (typ, bool) {
	if t, ok := basicTypes[name]; ok {
		return t, true
	}
	if v := c.scope.find(name); v != nil && v.storage == typeStorage {
		return v.t, true
	}
	return voidType, false
}

func refuseAbsentType(line int, name string) {
	for _, absent := range absentTypes {
		if absent.names.MatchString(name) {
			unsupported(line, "the type "+name, absent.advice)
		}
	}
}

// baseType resolves a type apart from its brackets, declaring the struct that it may define.
func (c *compiler) baseType(s typeSyntax) typ {
	if s.fields != nil {
		return c.defineStruct(s)
	}
	t, ok := c.namedType(s.name)
	if !ok {
		refuseAbsentType(s.line, s.name)
		known := append(slices.Collect(maps.Keys(basicTypes)), "number", "Image", "extern", "uniform")
		fail(s.line, "unknown type %q%s", s.name, report.Hint(s.name, append(known, c.scope.names()...)))
	}
	return t
}

func (c *compiler) defineStruct(s typeSyntax) typ {
	r := &record{name: s.name}
	for _, d := range s.fields {
		base := c.baseType(d.typ)
		for _, name := range d.names {
			t := c.declaredType(base, d, name, 0)
			if !t.holdsData() {
				unsupported(name.line, "a field of type "+t.String(), "keep it outside the struct")
			}
			if name.init != nil || slices.ContainsFunc(r.fields, func(f field) bool { return f.name == name.name }) {
				fail(name.line, "field %q must be declared once, and without a value", name.name)
			}
			r.fields = append(r.fields, field{name.name, t})
			r.leaves = append(r.leaves, t.leaves()...)
			if r.size += t.size(); r.size > maxScalars || len(r.leaves) > maxFields {
				fail(name.line, "a struct may hold at most %d fields and %d numbers", maxFields, maxScalars)
			}
			c.charge(len(t.leaves()))
		}
	}
	if r.fields == nil {
		fail(s.line, "a struct needs a field")
	}
	t := typ{kind: structKind, record: r}
	c.bind(s.line, s.name, &variable{value: value{t: t}, storage: typeStorage})
	return t
}

// declaredType adds a declaration's brackets to its base type. Empty ones take the implied length.
func (c *compiler) declaredType(base typ, d *declaration, name declarator, implied int) typ {
	return c.arrayType(name.line, c.arrayType(name.line, base, d.typ.array, implied), name.array, implied)
}

func (c *compiler) arrayType(line int, t typ, b *brackets, implied int) typ {
	switch {
	case b == nil:
		return t
	case t.length > 0:
		fail(line, "GLSL has no arrays of arrays; use one long array")
	case t == voidType:
		fail(line, "there is no array of void")
	}
	t.length = implied
	if b.length != nil {
		length := c.expr(b.length)
		if length.t != intType || length.known == nil {
			fail(line, "an array's length must be a constant int; declare it with const or #define")
		}
		t.length = int(length.known[0])
	}
	if t.length < 1 {
		fail(line, "an array needs a length of 1 or more")
	}
	if t.length > maxScalars || t.size() > maxScalars {
		fail(line, "%s holds more than %d numbers", t, maxScalars)
	}
	return t
}
