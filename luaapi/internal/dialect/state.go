// Package dialect makes gopher-lua behave as LÖVE's Lua (LuaJIT) does.
//
// Source goes through package syntax, which parses it, and package compile, which steers it around
// the faults of gopher-lua's compiler. This package runs the result: the instruction loop (dispatch*.go),
// protected calls, errors, limits, coroutines and the standard library (lib_*.go).
package dialect

import (
	"io"

	lua "github.com/yuin/gopher-lua"
)

func init() {
	lua.CompatVarArg = false // or a hidden local named arg would shadow LÖVE's global
}

// Options configures a State. The zero value is usable. States take turns to write, so they may share writers.
type Options struct {
	Stdout io.Writer // print writes whole lines to it; nil discards them
	Stderr io.Writer // io.stderr; nil discards
	Cache  *Cache    // nil compiles every file anew

	// MemoryLimit bounds the process's heap while Lua runs, in bytes. Zero is defaultMemoryLimit, and less is no limit.
	MemoryLimit int64
}

// State is one Lua world. Only Interrupt may be called while another goroutine uses it.
type State struct {
	// L is the main thread, for making values and reaching globals.
	// Run Lua with Call, never with L's own PCall, DoString or Resume.
	L *lua.LState
	// OnCompile, if set, hears of each chunk that loads: a file, or else a string given to load.
	OnCompile func(proto *lua.FunctionProto, source []byte, isFile bool)

	options    Options
	limits     limits
	numbers    numbers
	current    *thread   // the innermost running thread
	idle       []*thread // threads ready for the next protected call
	caught     *Error    // what Lua code caught last, in case it raises that again
	modules    modules
	coroutines coroutines
	io         ioLibrary
	holdings   holdings
	randomSeed float64
}

// New returns a state with the standard library, less whatever would reach the machine.
func New(options Options) *State {
	options.Stdout, options.Stderr = newOutput(options.Stdout), newOutput(options.Stderr)
	s := &State{L: lua.NewState(threadOptions), options: options}
	s.limits.state, s.limits.interrupted = s, make(chan struct{}, 1)
	s.limits.alert() // the first check starts the watchdog
	s.L.G.MainThread, s.L.G.CurrentThread = s.L, s.L
	s.takeOver(s.L)
	s.current = &thread{L: s.L}
	s.openLibraries()
	return s
}

// Of returns the state that the thread L belongs to.
func Of(L *lua.LState) *State {
	return L.Context().Value(stateKey{}).(*State)
}

// Close stops suspended coroutines and closes open files. The state must not be used afterwards.
func (s *State) Close() {
	s.coroutines.stopWhere(func(*coroutine) bool { return true })
	s.io.closeWhere(func(*lua.LUserData) bool { return true })
	s.idle = nil
}
