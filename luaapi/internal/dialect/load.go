package dialect

import (
	"bytes"
	"sync"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect/compile"
	"hotdeck/luaapi/internal/dialect/syntax"
)

// Cache keeps the latest compiled version of each file, so that a reload compiles only what was edited.
// The zero value is ready, and any number of states and goroutines may share one.
type Cache struct {
	files sync.Map // name to compiled
}

type compiled struct {
	source []byte
	proto  *lua.FunctionProto
}

// Load compiles a file into a function. Messages call it by the name file. Any error is an *Error.
func (s *State) Load(file string, source []byte) (*lua.LFunction, error) {
	proto, err := s.options.Cache.compile(file, source)
	if err != nil {
		return nil, err
	}
	return s.L.NewFunctionFromProto(proto), nil
}

// Parse returns a file's syntax tree as it was written. Any error is an *Error.
func Parse(file string, source []byte) ([]ast.Stmt, error) {
	chunk, err := syntax.Parse(file, source)
	return chunk, sourceError(err)
}

func (c *Cache) compile(file string, source []byte) (*lua.FunctionProto, error) {
	if c == nil {
		return compileSource(file, source)
	}
	if kept, ok := c.files.Load(file); ok && bytes.Equal(kept.(compiled).source, source) {
		return kept.(compiled).proto, nil
	}
	proto, err := compileSource(file, source)
	if err == nil {
		c.files.Store(file, compiled{bytes.Clone(source), proto})
	}
	return proto, err
}

func compileSource(file string, source []byte) (*lua.FunctionProto, error) {
	chunk, err := Parse(file, source)
	if err != nil {
		return nil, err
	}
	proto, err := compile.Chunk(file, chunk, compile.Helpers{Concat: concatenate, Modulo: modulo, PlainStep: plainStep})
	return proto, sourceError(err)
}

func sourceError(err error) error {
	if err == nil {
		return nil
	}
	return &Error{Problem: report.ProblemsOf(err)[0], Value: lua.LString(err.Error())}
}
