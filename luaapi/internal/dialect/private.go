package dialect

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// These are laid out as types of gopher-lua's, whose fields it does not export, and which the limits,
// hot reload and dispatch cannot do without. If an upgrade has changed one, the program fails as it starts.
type (
	rawTable struct { // lua.LTable
		Metatable lua.LValue
		array     []lua.LValue
		dict      map[lua.LValue]lua.LValue
		strdict   map[string]lua.LValue
		keys      []lua.LValue       // of both maps, in the order that they were first set
		k2i       map[lua.LValue]int // their places in keys
	}
	rawUpvalue struct { // lua.Upvalue
		next  *rawUpvalue
		_     *registry
		index int
	}
	rawThread struct { // lua.LState
		G       *lua.Global
		Parent  *lua.LState
		Env     *lua.LTable
		Panic   func(*lua.LState)
		Dead    bool
		Options lua.Options

		stop         int32
		reg          *registry
		stack        frameStackInterface
		alloc        *struct{}
		currentFrame *callFrame
		wrapped      bool
		uvcache      *rawUpvalue // the open ones
		hasErrorFunc bool
		mainLoop     func(*lua.LState, *callFrame)
	}
	registry struct {
		array []lua.LValue // the values of all frames, and some stale or nil ones from top on
		top   int
	}
	frameStackInterface struct {
		_      uintptr
		frames *frameStack
	}
	frameStack struct { // autoGrowingCallFrameStack
		segments []*[lua.FramesPerSegment]callFrame
		segIdx   uint16
		segSp    uint8 // how many frames of that segment are in use
	}
	callFrame struct {
		Idx    int
		Fn     *lua.LFunction
		Parent *callFrame

		Pc, Base, LocalBase, ReturnBase, NArgs, NRet, TailCall int
	}
)

// stockSteps has gopher-lua's function for each instruction. One returns 1 once the frame base has returned.
//
//go:linkname stockSteps github.com/yuin/gopher-lua.jumpTable
var stockSteps [lua.OP_NOP + 1]func(L *lua.LState, instruction uint32, base *callFrame) int

// stockLoop is gopher-lua's own loop over those.
var stockLoop func(L *lua.LState, base *callFrame)

func init() {
	L := lua.NewState(threadOptions)
	thread := reflect.ValueOf(L).Elem()
	checkLayout[rawThread](thread.Type())
	checkLayout[rawTable](reflect.TypeFor[lua.LTable]())
	checkLayout[rawUpvalue](reflect.TypeFor[lua.Upvalue]())
	checkLayout[registry](thread.FieldByName("reg").Type().Elem())
	checkLayout[callFrame](thread.FieldByName("currentFrame").Type().Elem())
	checkLayout[frameStack](thread.FieldByName("stack").Elem().Type().Elem())
	if stockSteps[lua.OP_NOP] == nil {
		panic("gopher-lua has changed its jumpTable")
	}
	stockLoop = threadOf(L).mainLoop
}

func checkLayout[Ours any](theirs reflect.Type) {
	for ours := range reflect.TypeFor[Ours]().Fields() {
		if field, ok := theirs.FieldByName(ours.Name); ours.Name != "_" && (!ok || field.Offset != ours.Offset || !alike(ours.Type, field.Type)) {
			panic("gopher-lua has changed the field " + ours.Name + " of " + theirs.Name())
		}
	}
}

// alike lets a type that names one of ours stand for any of its kind.
func alike(ours, theirs reflect.Type) bool {
	switch ours.Kind() {
	case reflect.Pointer, reflect.Func:
		return theirs.Kind() == ours.Kind()
	case reflect.Slice:
		return theirs.Kind() == reflect.Slice && alike(ours.Elem(), theirs.Elem())
	case reflect.Struct:
		return ours == theirs || ours == reflect.TypeFor[frameStackInterface]() && theirs.Kind() == reflect.Interface
	case reflect.Map, reflect.Interface:
		return ours == theirs
	}
	return theirs.Kind() == ours.Kind()
}

func threadOf(L *lua.LState) *rawThread { return (*rawThread)(unsafe.Pointer(L)) }
func raw(table *lua.LTable) *rawTable   { return (*rawTable)(unsafe.Pointer(table)) }

// stackOf returns the values of all of L's frames, and some stale or nil ones after them.
func stackOf(L *lua.LState) []lua.LValue { return threadOf(L).reg.array }

// innermostFrame is nil when L runs nothing.
func innermostFrame(L *lua.LState) *callFrame { return threadOf(L).currentFrame }

// frameCount returns how deep L's calls are.
func frameCount(L *lua.LState) int {
	if frame := innermostFrame(L); frame != nil {
		return frame.Idx + 1
	}
	return 0
}
