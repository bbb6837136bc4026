package glsl

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hotdeck/engine/report"
)

type function struct {
	*functionSyntax
	returns typ
	types   []typ
	scope   *scope
	// Kage cannot pass an image, so a function is translated once for each choice of Images.
	instances map[string]*instance
}

type instance struct {
	*frame
	name     string
	finished bool
}

// returnLine stands for a return until it is known what the function has to hand back.
const returnLine = "return ..."

func (f *function) isOutput(i int) bool { return strings.HasSuffix(f.params[i].storage, "out") }

func signature(name string, types []typ) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.String()
	}
	return apply(name, names...)
}

func (c *compiler) resolve(s *functionSyntax, outer *scope) *function {
	f := &function{functionSyntax: s, scope: outer, instances: map[string]*instance{}}
	f.returns = c.arrayType(s.line, c.baseType(s.result), s.result.array, 0)
	if f.returns.kind == imageKind {
		fail(s.line, "a function cannot return an Image")
	}
	for i, p := range s.params {
		t := c.declaredType(c.baseType(p.typ), p, p.names[0], 0)
		if t == voidType || t == imageType && f.isOutput(i) {
			fail(p.typ.line, "parameter %d cannot be %s", i+1, strings.TrimSpace(p.storage+" "+t.String()))
		}
		if t.kind == imageKind && t.length > 0 {
			unsupported(p.typ.line, "passing an array of Images", "pass one at a time")
		}
		f.types = append(f.types, t)
	}
	return f
}

func (c *compiler) defineFunction(s *functionSyntax) {
	c.at(s.line)
	c.charge(1 + len(s.params))
	f := c.resolve(s, c.globals)
	if s.body != nil {
		c.defined = append(c.defined, f)
	}
	overloads := c.functions[s.name]
	switch i := slices.IndexFunc(overloads, func(o *function) bool { return slices.Equal(o.types, f.types) }); {
	case i < 0 && len(overloads) == maxOverloads:
		fail(s.line, "%q has more than %d overloads", s.name, maxOverloads)
	case i < 0:
		c.functions[s.name] = append(overloads, f)
	case s.body == nil:
	case overloads[i].body != nil:
		fail(s.line, "%s is already defined on line %d", signature(s.name, f.types), overloads[i].line)
	default:
		overloads[i] = f
	}
}

// builtIn gives the library's functions of a name. They see none of the shader's declarations.
func (c *compiler) builtIn(name string) []*function {
	key := "built-in " + name
	if c.functions[key] == nil {
		for _, s := range library()[name] {
			c.functions[key] = append(c.functions[key], c.resolve(s, nil))
		}
	}
	return c.functions[key]
}

// choose finds the overload that needs the fewest conversions.
func choose(overloads []*function, types []typ) (best *function, exact bool) {
	fewest := len(types) + 1
	for _, f := range overloads {
		conversions, fits := 0, len(f.types) == len(types)
		for i := 0; fits && i < len(types); i++ {
			if types[i] != f.types[i] {
				conversions++
				fits = !f.isOutput(i) && types[i].convertsTo(f.types[i]) ||
					f.params[i].storage == "out" && f.types[i].convertsTo(types[i])
			}
		}
		if fits && conversions < fewest {
			best, fewest = f, conversions
		}
	}
	return best, fewest == 0
}

func (c *compiler) call(e *expr) value {
	args, places := c.arguments(e.args)
	if t, isType := c.namedType(e.text); isType {
		return c.construct(e.line, c.arrayType(e.line, t, e.array, len(args)), args...)
	}
	if e.array != nil {
		c.baseType(typeSyntax{line: e.line, name: e.text})
	}
	types := make([]typ, len(args))
	for i, arg := range args {
		types[i] = arg.t
	}
	var own *function
	if inLibrary := e.line == 0; !inLibrary {
		var exact bool
		if own, exact = choose(c.functions[e.text], types); exact {
			return c.invoke(e.line, own, args, places)
		}
	}
	if v, ok := c.callNative(e.line, e.text, args); ok {
		return v
	}
	if v, ok := c.sample(e.line, e.text, args); ok {
		return v
	}
	if v, ok := c.measureImage(e.line, e.text, args); ok {
		return v
	}
	if own == nil {
		if own, _ = choose(c.builtIn(e.text), types); own == nil {
			c.refuseCall(e, types)
		}
	}
	return c.invoke(e.line, own, args, places)
}

func (c *compiler) refuseCall(e *expr, types []typ) {
	if overloads := c.functions[e.text]; overloads != nil {
		fail(e.line, "there is no %s; line %d declares %s",
			signature(e.text, types), overloads[0].line, signature(e.text, overloads[0].types))
	}
	known := slices.Concat(samplers, []string{"textureSize"}, slices.Collect(maps.Keys(natives)), slices.Collect(maps.Keys(perUnit)),
		slices.Collect(maps.Keys(library())))
	if slices.Contains(known, e.text) {
		fail(e.line, "there is no %s; check the number and the types of its arguments", signature(e.text, types))
	}
	refuseAbsentFunction(e.line, e.text)
	known = slices.AppendSeq(known, maps.Keys(basicTypes))
	for _, f := range c.defined {
		known = append(known, f.name)
	}
	fail(e.line, "unknown function %q%s", e.text, report.Hint(e.text, known))
}

// invoke emits a call. The Kage function returns its result, its out parameters and the globals it changed.
func (c *compiler) invoke(line int, f *function, args, places []value) value {
	callee := c.instantiate(line, f, args)
	c.at(line)
	c.include(callee.size, callee.work)
	c.nestLoops(callee.loopDepth)
	result := c.declare("t_", f.returns)
	var inputs []string
	outputs, copies := result.pieces(), make([]value, len(args))
	for i, arg := range args {
		if f.isOutput(i) {
			c.change(line, places[i])
			copies[i] = c.declare("t_", f.types[i])
			outputs = append(outputs, copies[i].pieces()...)
		}
		if f.params[i].storage == "out" {
			arg = copies[i]
		}
		if arg = c.convert(line, arg, f.types[i], "an argument"); !arg.whole() {
			arg = c.copyOf(arg)
		}
		inputs = append(inputs, arg.pieces()...)
	}
	for _, global := range callee.shared {
		c.charge(len(global.pieces()))
		inputs = append(inputs, c.read(global).pieces()...)
		if callee.changes[global] {
			c.change(line, global.value)
			outputs = append(outputs, global.pieces()...)
		}
	}
	if outputs != nil {
		c.emit("%s = %s", strings.Join(outputs, ", "), apply(callee.name, inputs...))
	}
	for i, place := range places {
		if f.isOutput(i) {
			c.store(place, c.convert(line, copies[i], place.t, "an argument"))
		}
	}
	return result
}

func (c *compiler) instantiate(line int, f *function, args []value) *instance {
	key := ""
	for _, arg := range args {
		if arg.t == imageType {
			key += arg.root.name + " "
		}
	}
	in := f.instances[key]
	switch {
	case f.body == nil:
		fail(line, "%s is declared on line %d, but has no body", signature(f.name, f.types), f.line)
	case in != nil && !in.finished:
		fail(line, "%q calls itself, which GLSL forbids; use a loop", f.name)
	case in != nil:
		return in
	case c.calls == maxCallDepth:
		fail(c.line, "functions call each other more than %d deep", maxCallDepth)
	}
	in = &instance{frame: newFrame(f.scope.inner()), name: c.fresh("f_" + f.name + "_")}
	f.instances[key] = in
	caller := c.frame
	c.frame, c.calls = in.frame, c.calls+1
	defer func() {
		if c.frame, c.calls = caller, c.calls-1; !in.finished {
			delete(f.instances, key)
		}
	}()
	c.translateBody(in.name, f, args)
	in.finished = true
	return in
}

func newFrame(s *scope) *frame { return &frame{scope: s, changes: map[*variable]bool{}} }

func (c *compiler) translateBody(name string, f *function, args []value) {
	c.result = c.declare("r_", f.returns)
	inputs, outputs := []value{}, []value{c.result}
	for i, p := range f.params {
		v := &variable{value: c.allocate("l_"+p.names[0].name+"_", f.types[i])}
		if v.t == imageType {
			v.root = args[i].root
		} else if p.storage == "const" {
			v.readOnly = "const"
		}
		c.bind(p.typ.line, p.names[0].name, v)
		if inputs = append(inputs, v.value); f.isOutput(i) {
			outputs = append(outputs, v.value)
		}
	}
	c.scoped(f.body)
	if c.returns == 0 && f.returns != voidType {
		fail(f.line, "%q must return %s, and has no return", f.name, f.returns)
	}
	for _, global := range c.shared {
		if inputs = append(inputs, global.value); c.changes[global] {
			outputs = append(outputs, global.value)
		}
	}
	c.finish(name, inputs, outputs)
}

// finish adds the frame to the program as a function.
func (c *compiler) finish(name string, inputs, outputs []value) {
	var params, results, resultTypes []string
	for _, v := range inputs {
		leaves := v.t.leaves()
		for i, piece := range v.pieces() {
			params = append(params, piece+" "+leaves[i].kage())
		}
	}
	for _, v := range outputs {
		results = append(results, v.pieces()...)
		for _, leaf := range v.t.leaves() {
			resultTypes = append(resultTypes, leaf.kage())
		}
	}
	if results == nil {
		return // It has no effect, so nothing calls it.
	}
	if len(c.lines) == 0 || c.lines[len(c.lines)-1] != returnLine {
		c.emit(returnLine)
	}
	c.kage = append(c.kage, fmt.Sprintf("func %s %s {", apply(name, params...), apply("", resultTypes...)))
	for _, line := range c.lines {
		if line == returnLine {
			for _, v := range outputs {
				c.charge(v.t.size()/16 + len(v.pieces()))
			}
			line = "return " + strings.Join(results, ", ")
		}
		c.kage = append(c.kage, line)
	}
	c.kage = append(c.kage, "}")
}
