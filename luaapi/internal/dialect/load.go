package dialect

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"time"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect/compile"
	"hotdeck/luaapi/internal/dialect/syntax"
)

const (
	maxSourceBytes   = 16 << 20
	longSource       = 64 << 10 // a shorter one compiles in no time
	compilerPatience = 30 * time.Second
	compilerBytes    = 64 // about what compiling takes for each byte of dense source
	splitSource      = "split it, or keep its data in another file"
	noBytecode       = "a mod cannot use bytecode"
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
	return s.compile(file, source, true)
}

// LoadText is Load for code that is in no file.
func (s *State) LoadText(name string, source []byte) (*lua.LFunction, error) {
	return s.compile(name, source, false)
}

func (s *State) compile(file string, source []byte, isFile bool) (*lua.LFunction, error) {
	var cache *Cache
	if isFile {
		cache = s.options.Cache
	}
	var proto *lua.FunctionProto
	var err error
	if refusal := s.admitSource(source, func() { proto, err = cache.compile(file, source) }); refusal != nil {
		return nil, sourceError(report.Problem{File: file, Line: 1, Message: refusal.Error()})
	}
	if err != nil {
		return nil, err
	}
	if s.OnCompile != nil {
		s.OnCompile(proto, source, isFile)
	}
	return s.L.NewFunctionFromProto(proto), nil
}

// admitSource calls work, which compiles the source, unless a limit forbids that.
func (s *State) admitSource(source []byte, work func()) error {
	switch {
	case bytes.HasPrefix(source, []byte("\x1bL")):
		return errors.New(noBytecode + ": ship the source instead")
	case len(source) > maxSourceBytes:
		return fmt.Errorf("the source is longer than %d MiB: %s", maxSourceBytes>>20, splitSource)
	case len(source) < longSource:
		work()
		return nil
	}
	if err := s.admit(int64(len(source)) * compilerBytes); err != nil {
		return err
	}
	return s.limits.awaitCompiler(work)
}

// awaitCompiler leaves work to finish alone if time runs out, for gopher-lua's compiler cannot be stopped.
func (l *limits) awaitCompiler(work func()) error {
	done, start := make(chan struct{}), uptime()
	go func() {
		defer close(done)
		work()
	}()
	for {
		select {
		case <-done:
			return nil
		case <-time.After(checkPeriod):
			if now := uptime(); now-start > compilerPatience || l.late(now) || l.interrupt.Load() != nil {
				return errors.New("compiling this source takes too long: " + splitSource)
			}
		}
	}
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
