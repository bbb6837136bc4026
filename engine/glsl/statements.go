package glsl

import (
	"fmt"
	"strings"
)

func (c *compiler) statement(s statement) {
	switch s := s.(type) {
	case *block:
		defer c.enter()()
		for _, inner := range s.statements {
			c.statement(inner)
		}
	case *declaration:
		c.declaration(s)
	case *functionSyntax:
		c.defineFunction(s)
	case *expr:
		if s.form == postfixForm {
			s = s.args[0] // Nothing reads the old value.
		}
		c.expr(s)
	case *ifStatement:
		c.emit("if %s {", c.test(s.condition).condition())
		c.scoped(s.then)
		if s.otherwise != nil {
			c.emit("} else {")
			c.scoped(s.otherwise)
		}
		c.emit("}")
	case *loopStatement:
		c.loop(s)
	case *switchStatement:
		c.switchStatement(s)
	case *jump:
		c.jump(s)
	}
}

func (c *compiler) scoped(s statement) {
	defer c.enter()()
	c.statement(s)
}

func (c *compiler) declaration(d *declaration) {
	c.at(d.typ.line)
	base := c.baseType(d.typ)
	for _, name := range d.names {
		c.at(name.line)
		var init value
		if name.init != nil {
			init = c.expr(name.init)
		}
		t := c.declaredType(base, d, name, init.t.length)
		if name.init != nil {
			init = c.convert(name.line, init, t, fmt.Sprintf("the value of %q", name.name))
		}
		switch {
		case t == voidType || t.kind == imageKind && (d.storage != "uniform" || name.init != nil):
			fail(name.line, "%q cannot be a variable of type %s; an Image must be an extern or a parameter", name.name, t)
		case d.storage == "const" && name.init == nil:
			fail(name.line, "the const %q needs a value", name.name)
		case d.storage == "" || d.storage == "const":
			c.bind(name.line, name.name, c.newVariable(name.name, t, init, d.storage))
		case c.scope != c.globals:
			fail(name.line, "%s variables must be declared outside functions", d.storage)
		case d.storage == "uniform":
			c.declareUniform(name, t, init)
		case d.storage == "varying" || d.storage == "in":
			c.bind(name.line, name.name, &variable{storage: varyingStorage})
		default:
			fail(name.line, "a pixel shader has no %s variables; return the colour from effect", d.storage)
		}
	}
}

// newVariable emits a local or global variable, which is zero if init is void.
func (c *compiler) newVariable(name string, t typ, init value, readOnly string) *variable {
	v := &variable{name: name, readOnly: readOnly}
	if readOnly != "" && init.known != nil && t.isBasic() {
		v.value = constant(t, init.known...)
		return v
	}
	prefix := "l_"
	if c.scope == c.globals {
		prefix, v.storage = "g_", globalStorage
	}
	v.value = c.declare(prefix+name+"_", t)
	if v.root = v; init.t != voidType {
		c.store(v.value, init)
	}
	if readOnly != "" {
		v.known = init.known
	} else {
		v.initial = init.known
	}
	return v
}

func (c *compiler) jump(s *jump) {
	c.at(s.line)
	c.charge(1)
	switch s.keyword {
	case "break":
		if c.exit == nil {
			fail(s.line, "break is outside any loop or switch")
		}
		c.exit.broken = true
		c.emit("break")
	case "continue":
		c.continueLoop(s.line)
	case "discard":
		// The callers carry on, to no effect: only Kage's Fragment can discard.
		c.change(s.line, c.discarded.value)
		c.store(c.discarded.value, constant(boolType, 1))
		c.leave()
	default:
		var result value
		if s.result != nil {
			result = c.expr(s.result)
		}
		c.store(c.result, c.convert(s.line, result, c.result.t, "the result"))
		c.leave()
	}
}

func (c *compiler) leave() {
	c.returns++
	c.emit(returnLine)
}

// switchStatement emits a loop of one round, for break to leave.
func (c *compiler) switchStatement(s *switchStatement) {
	subject := c.copyOf(c.convert(s.subject.line, c.expr(s.subject), intType, "the subject of a switch"))
	c.nestLoops(1)
	c.include(loopSize, 0)
	matches, unmatched := make([]string, len(s.cases)), c.copyOf(constant(boolType, 1))
	for i, arm := range s.cases {
		if matches[i] = unmatched.condition(); arm.label != nil {
			label := c.expr(arm.label)
			if label.t != intType || label.known == nil {
				fail(arm.label.line, "a case must be a constant int")
			}
			matches[i] = infix(subject, "==", label)
			c.emit("if %s { %s = 0 }", matches[i], unmatched.code)
		}
	}
	running := c.declare("t_", boolType)
	inner := &exit{outer: c.exit, continuing: c.declare("t_", boolType).code}
	c.exit = inner
	c.openLoop(c.fresh("n_"), 1)
	defer c.enter()()
	for i, arm := range s.cases {
		c.emit("if %s { %s = 1 }", matches[i], running.code)
		c.charge(2)
		// One case's variables are in scope in the next, so they are declared outside any if.
		for _, statement := range arm.body {
			c.guarded(running, statement)
		}
	}
	c.emit("}")
	if c.exit = inner.outer; inner.continued {
		c.emit("if %s != 0 {", inner.continuing)
		c.continueLoop(s.subject.line)
		c.emit("}")
	}
}

// guarded emits a statement that runs only if a bool is true, leaving what it declares visible after it.
func (c *compiler) guarded(running value, s statement) {
	lines := c.capture(func() { c.statement(s) })
	if _, declares := s.(*declaration); declares {
		var rest []string
		for _, line := range lines {
			if strings.HasPrefix(line, "var ") {
				c.lines = append(c.lines, line)
			} else {
				rest = append(rest, line)
			}
		}
		lines = rest
	}
	c.emit("if %s {", running.condition())
	c.place(lines)
	c.emit("}")
}
