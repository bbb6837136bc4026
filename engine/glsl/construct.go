package glsl

import "fmt"

// construct is a call of a type, such as vec4(rgb, 1) or float[2](a, b).
func (c *compiler) construct(line int, t typ, args ...value) value {
	switch {
	case !t.holdsData():
		fail(line, "a value of type %s cannot be constructed", t)
	case !t.isBasic():
		return c.constructAggregate(line, t, args)
	case len(args) == 1 && args[0].t == t:
		same := args[0]
		same.root = nil
		return same
	}
	var scalars []value
	for _, arg := range args {
		if !arg.t.isBasic() {
			fail(line, "%s cannot be made from %s", t, arg.t)
		}
		if len(scalars) >= t.size() && len(args) > 1 {
			fail(line, "%s takes %d numbers, and is given more", t, t.size())
		}
		for _, scalar := range c.scalars(arg) {
			scalars = append(scalars, cast(t.kind, scalar))
		}
	}
	switch {
	case len(scalars) == 1 && t.isVector() && scalars[0].known == nil:
		return value{t: t, code: apply(t.kage(), scalars[0].code)}
	case len(scalars) == 1 && t.isVector():
		return tabulate(t, scalars[0].at)
	case len(scalars) == 1 && t.isMatrix():
		scalars = diagonal(t, c.steady(scalars[0]))
	case len(args) == 1 && args[0].t.isMatrix() && t.isMatrix():
		resized, from := diagonal(t, constant(floatType, 1)), args[0].t.rows
		for column := range min(from, t.rows) {
			copy(resized[column*t.rows:][:t.rows], scalars[column*from:][:from])
		}
		scalars = resized
	case len(scalars) < t.size():
		fail(line, "%s takes %d numbers, and is given %d", t, t.size(), len(scalars))
	}
	return assemble(t, scalars[:t.size()])
}

func assemble(t typ, scalars []value) value {
	switch {
	case t.isScalar():
		return scalars[0]
	case allKnown(scalars...):
		return tabulate(t, func(i int) float64 { return scalars[i].known[0] })
	}
	return value{t: t, code: apply(t.kage(), codes(scalars)...)}
}

func diagonal(t typ, v value) []value {
	scalars := make([]value, t.size())
	for i := range scalars {
		if scalars[i] = v; i%(t.rows+1) != 0 {
			scalars[i] = constant(floatType, 0)
		}
	}
	return scalars
}

// cast converts a scalar.
func cast(k kind, v value) value {
	t := vector(k, 1)
	switch {
	case v.known != nil:
		return constant(t, v.known[0])
	case k == boolKind && v.t != t:
		return boolean(infix(v, "!=", constant(v.t, 0)))
	case v.t.kage() == t.kage():
		return value{t: t, code: v.code}
	}
	return value{t: t, code: apply(t.kage(), v.code)}
}

func (c *compiler) constructAggregate(line int, t typ, args []value) value {
	v := c.declare("t_", t)
	members := v.members()
	if len(args) != len(members) {
		fail(line, "%s takes %d values, and is given %d", t, len(members), len(args))
	}
	var known []float64
	for i, member := range members {
		arg := c.convert(line, args[i], member.t, fmt.Sprintf("value %d of %s", i+1, t))
		c.store(member, arg)
		known = append(known, arg.known...)
	}
	if allKnown(args...) {
		v.known = known
	}
	return v
}
