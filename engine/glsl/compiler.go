package glsl

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"hotdeck/engine/report"
)

// compiler checks types and emits Kage in one pass. It starts from effect, and translates each
// function when it meets the first call.
type compiler struct {
	*frame
	line       int
	serial     int
	operations int // in all that has been emitted
	calls      int // how deep the function being translated is called

	globals   *scope
	functions map[string][]*function
	defined   []*function
	uniforms  []*variable
	images    []*variable
	kage      []string

	discarded, fuel *variable
}

// frame is a Kage function being written.
type frame struct {
	lines  []string
	scope  *scope
	result value
	exit   *exit // the innermost loop or switch
	// Kage has no global variables, so a function takes those that it uses and returns those that it changes.
	shared  []*variable
	changes map[*variable]bool
	// size counts operations once every call is inlined, and work once counted loops are unrolled too.
	size, work int
	returns    int
	loopDepth  int // the deepest, with those of the functions that it calls
}

type storage uint8

const (
	localStorage storage = iota
	globalStorage
	uniformStorage
	varyingStorage
	typeStorage
)

// variable is what a name stands for.
type variable struct {
	value
	name     string
	storage  storage
	readOnly string // what it is, if it cannot be assigned to
	writes   int
	used     bool
	initial  []float64   // its first value, if that is a constant
	elements []*variable // of an array of Images
}

type scope struct {
	variables map[string]*variable
	outer     *scope
}

func (s *scope) inner() *scope { return &scope{variables: map[string]*variable{}, outer: s} }

func (s *scope) find(name string) *variable {
	for ; s != nil; s = s.outer {
		if v := s.variables[name]; v != nil {
			return v
		}
	}
	return nil
}

func (s *scope) names() (all []string) {
	for ; s != nil; s = s.outer {
		all = append(all, slices.Sorted(maps.Keys(s.variables))...)
	}
	return all
}

// enter opens a scope until its result is called.
func (c *compiler) enter() func() {
	f := c.frame
	f.scope = f.scope.inner()
	return func() { f.scope = f.scope.outer }
}

func (c *compiler) bind(line int, name string, v *variable) *variable {
	if _, isType := basicTypes[name]; isType || c.scope.variables[name] != nil {
		fail(line, "%q is already declared; choose another name", name)
	}
	if v.name = name; v.root == nil {
		v.root = v
	}
	if name != "" {
		c.scope.variables[name] = v
	}
	return v
}

// vertexInputs are LÖVE's and GLSL's names that a translated shader cannot read.
var vertexInputs = []string{
	"TransformMatrix", "ProjectionMatrix", "TransformProjectionMatrix", "NormalMatrix",
	"ViewSpaceFromLocal", "ClipSpaceFromView", "ClipSpaceFromLocal", "ViewNormalFromLocal",
	"gl_PointCoord", "gl_FrontFacing", "gl_FragDepth", "gl_FragData",
}

func (c *compiler) lookUp(line int, name string) value {
	v := c.scope.find(name)
	switch {
	case v == nil && slices.Contains(vertexInputs, name):
		unsupported(line, name, "send what the shader needs as a uniform")
	case v == nil:
		fail(line, "%q is not declared%s", name, report.Hint(name, c.scope.names()))
	case v.storage == typeStorage:
		fail(line, "%q is a type, not a value", name)
	case v.storage == varyingStorage:
		unsupported(line, "the varying "+name, "no vertex shader can set it, so work it out in effect")
	}
	return c.read(v)
}

func (c *compiler) read(v *variable) value {
	v.used = true
	if _, shared := c.changes[v]; v.storage == globalStorage && !shared {
		c.shared, c.changes[v] = append(c.shared, v), false
	}
	return v.value
}

// change notes that target is about to be assigned to.
func (c *compiler) change(line int, target value) {
	switch v := target.root; {
	case v != nil && v.readOnly != "":
		fail(line, "%q is %s and cannot be changed; copy it to a variable", v.name, v.readOnly)
	case v == nil:
		fail(line, "only a variable, or distinct parts of one, can be assigned to")
	case v.t.size() > maxChanging:
		fail(line, "%q holds more than %d numbers, too many to change; make it smaller, const or a uniform", v.name, maxChanging)
	default:
		if v.writes == 0 && !v.t.isBasic() {
			c.include(changingSize*v.t.size(), 0)
		}
		if v.writes++; v.storage == globalStorage {
			c.read(v)
			c.changes[v] = true
		}
	}
}

func (c *compiler) fresh(prefix string) string {
	c.serial++
	return prefix + strconv.Itoa(c.serial)
}

func (c *compiler) emit(format string, args ...any) {
	c.lines = append(c.lines, fmt.Sprintf(format, args...))
}

// capture gives the lines that write emits, for the caller to place.
func (c *compiler) capture(write func()) []string {
	before := c.lines
	c.lines = nil
	write()
	captured := c.lines
	c.lines = before
	return captured
}

func (c *compiler) place(lines []string) { c.lines = append(c.lines, lines...) }

// charge counts operations that are being emitted.
func (c *compiler) charge(operations int) {
	c.operations += operations
	c.include(operations, operations)
}

// include counts operations that the function will run.
func (c *compiler) include(size, work int) {
	c.size, c.work = c.size+size, c.work+work
	if max(c.size, c.operations) > maxOperations {
		fail(c.line, "the shader has more than %d operations, counting each call of a function; use a loop, or two passes",
			maxOperations)
	}
	if c.work > maxWork {
		tooMuchWork(c.line)
	}
}

func tooMuchWork(line int) {
	fail(line, "the shader would run more than %d operations for each pixel; shorten its loops", maxWork)
}
