package glsl

import (
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/report"
)

// maxCode is how long a Kage expression grows before it moves to a variable.
const maxCode = 300

func (c *compiler) expr(e *expr) value {
	c.at(e.line)
	c.charge(1)
	v := c.unbounded(e)
	if len(v.code) > maxCode && v.root == nil && v.known == nil {
		return c.copyOf(v)
	}
	return v
}

// at notes the line to blame if the shader grows too large. The library's functions have none.
func (c *compiler) at(line int) {
	if line > 0 {
		c.line = line
	}
}

func (c *compiler) unbounded(e *expr) value {
	switch e.form {
	case numberForm:
		return parseNumber(e)
	case nameForm:
		return c.lookUp(e.line, e.text)
	case unaryForm:
		return unary(e.line, e.text, c.expr(e.args[0]))
	case binaryForm:
		if e.text == "&&" || e.text == "||" {
			return c.shortCircuit(e)
		}
		operands := c.operands(e.args)
		return c.binary(e.line, e.text, operands[0], operands[1])
	case assignForm:
		target := c.expr(e.args[0])
		c.assign(e, target)
		target.root = nil
		return target
	case postfixForm:
		target := c.expr(e.args[0].args[0])
		before := c.steady(target)
		c.assign(e.args[0], target)
		return before
	case ternaryForm:
		return c.ternary(e)
	case commaForm:
		c.expr(e.args[0])
		return c.expr(e.args[1])
	case fieldForm:
		return selectField(e, c.expr(e.args[0]))
	case lengthForm:
		t := c.expr(e.args[0]).t
		if t.count() == 0 {
			fail(e.line, "%s has no length()", t)
		}
		return integer(t.count())
	case indexForm:
		return c.index(e)
	}
	return c.call(e)
}

// operands evaluates from left to right, keeping each value from the effects of those after it.
func (c *compiler) operands(args []*expr) []value {
	values, _ := c.arguments(args)
	return values
}

// arguments is operands, and also gives each one's place, for an out parameter to be copied to.
func (c *compiler) arguments(args []*expr) (values, places []value) {
	lastEffect := 0
	for i, arg := range args {
		if arg.effects {
			lastEffect = i
		}
	}
	for i, arg := range args {
		v := c.expr(arg)
		places = append(places, v)
		if i < lastEffect {
			v = c.steady(v)
		}
		values = append(values, v)
	}
	return values, places
}

// convert applies GLSL's implicit conversion to a value that is to be what.
func (c *compiler) convert(line int, v value, t typ, what string) value {
	switch {
	case v.t == t:
		return v
	case v.t.convertsTo(t):
		return c.construct(line, t, v)
	case v.t.isBasic() && t.isBasic() && (v.t.isScalar() || v.t.size() >= t.size()):
		fail(line, "%s must be %s, not %s; convert it with %[2]s(...)", what, t, v.t)
	}
	fail(line, "%s must be %s, not %s", what, t, v.t)
	return value{}
}

func (c *compiler) test(e *expr) value { return c.convert(e.line, c.expr(e), boolType, "a condition") }

func (c *compiler) assign(e *expr, target value) {
	c.change(e.line, target)
	source := c.expr(e.args[1])
	if e.text != "" {
		source = c.binary(e.line, e.text, target, source)
	}
	c.store(target, c.convert(e.line, source, target.t, fmt.Sprintf("the value assigned to %q", target.root.name)))
}

func (c *compiler) shortCircuit(e *expr) value {
	left := c.test(e.args[0])
	var right value
	lines := c.capture(func() { right = c.test(e.args[1]) })
	switch {
	case left.known != nil && (left.known[0] != 0) == (e.text == "||"):
		return left
	case left.known != nil:
		c.place(lines)
		right.root = nil
		return right
	case lines == nil:
		return boolean("(" + left.condition() + " " + e.text + " " + right.condition() + ")")
	}
	result := c.copyOf(left)
	c.emit("if %s == %v {", result.code, truth(e.text == "&&"))
	c.place(lines)
	c.store(result, right)
	c.emit("}")
	return result
}

func (c *compiler) ternary(e *expr) value {
	condition := c.test(e.args[0])
	var sides [2]value
	var lines [2][]string
	for i := range sides {
		lines[i] = c.capture(func() { sides[i] = c.expr(e.args[1+i]) })
	}
	t := sides[0].t
	if t.convertsTo(sides[1].t) {
		t = sides[1].t
	}
	if t.kind == imageKind {
		unsupported(e.line, "choosing an Image with ?:", "choose between the two Texel calls")
	}
	side := func(i int) value {
		c.place(lines[i])
		return c.convert(e.line, sides[i], t, "the other side of ?:")
	}
	if condition.known != nil {
		taken := 1 - int(condition.known[0])
		c.capture(func() { side(1 - taken) })
		result := side(taken)
		result.root = nil
		return result
	}
	result := c.declare("t_", t)
	c.emit("if %s {", condition.condition())
	c.store(result, side(0))
	c.emit("} else {")
	c.store(result, side(1))
	c.emit("}")
	return result
}

func selectField(e *expr, v value) value {
	if v.t.record != nil && v.t.length == 0 {
		var names []string
		for i, f := range v.t.record.fields {
			if f.name == e.text {
				return v.field(i)
			}
			names = append(names, f.name)
		}
		fail(e.line, "%s has no field %q%s", v.t, e.text, report.Hint(e.text, names))
	}
	if !v.t.isVector() {
		fail(e.line, "%s has no field %q; only vectors and structs have fields", v.t, e.text)
	}
	for _, letters := range []string{"xyzw", "rgba", "stpq"} {
		var picks []int
		for _, letter := range e.text {
			picks = append(picks, strings.IndexRune(letters[:v.t.rows], letter))
		}
		if len(picks) <= 4 && !slices.Contains(picks, -1) {
			return v.swizzle(picks...)
		}
	}
	fail(e.line, "%s has no field %q; use up to four of the letters %s, or of %s",
		v.t, e.text, "xyzw"[:v.t.rows], "rgba"[:v.t.rows])
	return value{}
}

func (c *compiler) index(e *expr) value {
	v := c.expr(e.args[0])
	count := v.t.count()
	if count == 0 {
		fail(e.line, "%s cannot be indexed; only arrays, vectors and matrices can", v.t)
	}
	if v.root == nil && e.args[1].effects {
		v = c.steady(v)
	}
	index := c.convert(e.line, c.expr(e.args[1]), intType, "an index")
	switch {
	case index.known == nil && v.t.kind == imageKind:
		fail(e.line, "an array of Images takes only a constant index; choose between Texel calls with if")
	case index.known == nil:
		// Past the end, a GPU may read or write anything.
		index = c.copyOf(value{t: intType, code: fmt.Sprintf("clamp(%s, 0, %d)", index.code, count-1)})
	case index.known[0] > 0 && v.root != nil && v.root.name == "love_Canvases" && v.t.length > 0:
		unsupported(e.line, "drawing to several canvases at once", "draw to each in turn")
	case index.known[0] < 0 || int(index.known[0]) >= count:
		fail(e.line, "index %d is outside %s, which goes from 0 to %d", int(index.known[0]), v.t, count-1)
	case v.t.kind == imageKind:
		return v.root.elements[int(index.known[0])].value
	}
	return v.item(index)
}
