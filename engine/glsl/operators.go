package glsl

func unary(line int, operator string, v value) value {
	fits := v.t.isNumeric()
	switch operator {
	case "!":
		fits = v.t == boolType
	case "~":
		fits = fits && v.t.kind == intKind
	}
	switch {
	case !fits:
		fail(line, "%s cannot be applied to %s", operator, v.t)
	case v.known != nil:
		return tabulate(v.t, func(i int) float64 { return foldUnary(operator, v.known[i]) })
	case operator == "!":
		return boolean("(!" + v.condition() + ")")
	case operator == "~":
		operator = "^"
	}
	return value{t: v.t, code: "(" + operator + v.code + ")"}
}

func infix(a value, operator string, b value) string {
	return "(" + a.code + " " + operator + " " + b.code + ")"
}

// binary applies any operator but && and ||.
func (c *compiler) binary(line int, operator string, a, b value) value {
	left, right := a.t, b.t
	if left.isNumeric() && right.isNumeric() && left.kind != right.kind {
		a, b = c.construct(line, left.of(floatKind), a), c.construct(line, right.of(floatKind), b)
	}
	advice := ""
	switch operator {
	case "==", "!=", "^^":
		if a.t == b.t && a.t.holdsData() && (operator != "^^" || a.t == boolType) {
			return c.equality(a, b, operator == "==")
		}
	case "<", ">", "<=", ">=":
		if a.t == b.t && a.t.isNumeric() && a.t.isScalar() {
			if allKnown(a, b) {
				return constant(boolType, foldBinary(line, operator, a.t.kind, a.known[0], b.known[0]))
			}
			return boolean(infix(a, operator, b))
		}
		advice = "; compare single numbers, or use lessThan and greaterThan"
	case "%", "&", "|", "^", "<<", ">>":
		if a.t.kind != intKind || b.t.kind != intKind {
			advice = "; it takes ints (for floats there is mod(x, y))"
			break
		}
		fallthrough
	default:
		if result, ok := c.arithmetic(line, operator, a, b); ok {
			return result
		}
	}
	fail(line, "%s cannot be applied to %s and %s%s", operator, left, right, advice)
	return value{}
}

func (c *compiler) arithmetic(line int, operator string, a, b value) (result value, ok bool) {
	if !a.t.isNumeric() || !b.t.isNumeric() {
		return value{}, false
	}
	if operator == "*" && a.t.rows == b.t.rows && (a.t.isMatrix() || b.t.isMatrix()) {
		t := a.t
		if b.t.isVector() {
			t = b.t
		}
		c.charge(t.size())
		return value{t: t, code: infix(a, operator, b)}, true
	}
	t := a.t
	if t.isScalar() {
		t = b.t
	}
	switch {
	case b.t != t && !b.t.isScalar():
		return value{}, false
	case allKnown(a, b):
		return tabulate(t, func(i int) float64 { return foldBinary(line, operator, t.kind, a.at(i), b.at(i)) }), true
	case t.isMatrix() && operator != "*":
		return c.byColumn(line, operator, t, a, b), true
	case t.kind == intKind:
		// Kage has no int % ivec or int << ivec.
		a = c.construct(line, t, a)
	}
	return value{t: t, code: infix(a, operator, b)}, true
}

// byColumn does the arithmetic on matrices that Kage has only for vectors.
func (c *compiler) byColumn(line int, operator string, t typ, a, b value) value {
	a, b = c.steady(a), c.steady(b)
	column := func(v value, i int) value {
		if v.t.isScalar() {
			return v
		}
		return v.item(integer(i))
	}
	columns := make([]value, t.columns)
	for i := range columns {
		columns[i] = c.binary(line, operator, column(a, i), column(b, i))
	}
	return c.construct(line, t, columns...)
}

func (c *compiler) equality(a, b value, wantEqual bool) value {
	left, right := c.scalars(a), c.scalars(b)
	if allKnown(a, b) {
		equal := true
		for i, x := range a.known {
			equal = equal && x == b.known[i]
		}
		return constant(boolType, truth(equal == wantEqual))
	}
	all := boolean(infix(left[0], "==", right[0]))
	for i := 1; i < len(left); i++ {
		if len(all.code) > maxCode {
			all = c.copyOf(all)
		}
		all = boolean("(" + all.condition() + " && " + infix(left[i], "==", right[i]) + ")")
	}
	if wantEqual {
		return all
	}
	return boolean("(!" + all.condition() + ")")
}
