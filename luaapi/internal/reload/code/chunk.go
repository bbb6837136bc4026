// Package code works out which function of an edited source is which of the old one, and likewise for
// the locals that they capture. It looks at source and bytecode, never at a running game.
package code

import (
	"bytes"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect/compile"
	"hotdeck/luaapi/internal/dialect/syntax"
)

// Chunk is one version of a file, or of a string that a game compiled.
type Chunk struct {
	Source []byte
	Proto  *lua.FunctionProto

	lines []string
}

// Name is what messages call the chunk.
func (c *Chunk) Name() string { return c.Proto.SourceName }

func (c *Chunk) allLines() []string {
	if c.lines == nil {
		c.lines = strings.Split(syntax.Normalize(c.Source), "\n")
	}
	return c.lines
}

// Line returns a line without its spaces or comment, which no edit of layout changes.
func (c *Chunk) Line(number int) string {
	if number < 1 || number > len(c.allLines()) {
		return ""
	}
	text, _, _ := strings.Cut(c.lines[number-1], "--")
	return strings.Join(strings.Fields(text), "")
}

// likeness is the share of their lines that two chunks have in common.
func (c *Chunk) likeness(other *Chunk) float64 {
	if bytes.Equal(c.Source, other.Source) {
		return 1
	}
	return overlap(c.allLines(), other.allLines())
}

// overlap is Dice's coefficient of two bags.
func overlap[T comparable](a, b []T) float64 {
	counts, common := make(map[T]int, len(a)), 0
	for _, item := range a {
		counts[item]++
	}
	for _, item := range b {
		if counts[item] > 0 {
			counts[item]--
			common++
		}
	}
	return float64(2*common) / float64(max(1, len(a)+len(b)))
}

// Local is a variable that closures capture. Several in one function may share a name.
type Local struct {
	Owner *lua.FunctionProto // the function that declares it
	Name  string
}

// findCaptures notes, for each function inside outer, the locals behind its upvalues.
func findCaptures(outer *lua.FunctionProto, captures map[*lua.FunctionProto][]Local) {
	for pc, instruction := range compile.Instructions(outer) {
		if instruction.Op() != lua.OP_CLOSURE {
			continue
		}
		inner := outer.FunctionPrototypes[instruction.Bx()]
		locals := make([]Local, inner.NumUpvalues)
		for i := range locals {
			locals[i] = Local{outer, inner.DbgUpvalues[i]}
			if source := compile.Instruction(outer.Code[pc+1+i]); source.Op() == lua.OP_GETUPVAL {
				locals[i] = captures[outer][source.B()]
			}
		}
		captures[inner] = locals
		findCaptures(inner, captures)
	}
}
