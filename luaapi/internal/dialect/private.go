package dialect

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// The parts of gopher-lua's values that it does not export, and that the limits and hot reload cannot do without.
var (
	tableList    = privateField[lua.LTable, []lua.LValue]("array")
	tableStrings = privateField[lua.LTable, map[string]lua.LValue]("strdict")
	tableOthers  = privateField[lua.LTable, map[lua.LValue]lua.LValue]("dict")
	tableOrder   = privateField[lua.LTable, []lua.LValue]("keys")
	tablePlaces  = privateField[lua.LTable, map[lua.LValue]int]("k2i")
)

// privateField returns an accessor. If an upgrade has changed the field, the program fails as it starts.
func privateField[Struct, Field any](name string) func(*Struct) *Field {
	field, ok := reflect.TypeFor[Struct]().FieldByName(name)
	if !ok || field.Type != reflect.TypeFor[Field]() {
		panic("gopher-lua has changed its field " + name)
	}
	return func(s *Struct) *Field { return (*Field)(unsafe.Add(unsafe.Pointer(s), field.Offset)) }
}

// NewTable is L.CreateTable, which leaves out the room for the order of the keys, and so grows that again and again.
func NewTable(L *lua.LState, items, keys int) *lua.LTable {
	table := L.CreateTable(items, keys)
	if keys > 0 {
		*tableOrder(table), *tablePlaces(table) = make([]lua.LValue, 0, keys), make(map[lua.LValue]int, keys)
	}
	return table
}

// stackOf returns the values of all of L's frames, and some stale or nil ones after them.
func stackOf(L *lua.LState) []lua.LValue {
	array := reflect.ValueOf(L).Elem().FieldByName("reg").Elem().FieldByName("array")
	return unsafe.Slice((*lua.LValue)(array.UnsafePointer()), array.Len())
}

// callFrame is laid out as gopher-lua's type of that name.
type callFrame struct {
	Idx    int
	Fn     *lua.LFunction
	Parent *callFrame

	Pc, Base, LocalBase, ReturnBase, NArgs, NRet, TailCall int
}

var currentFrameOffset = func() uintptr {
	field, _ := reflect.TypeFor[lua.LState]().FieldByName("currentFrame")
	for ours := range reflect.TypeFor[callFrame]().Fields() {
		if theirs, ok := field.Type.Elem().FieldByName(ours.Name); !ok || theirs.Offset != ours.Offset || theirs.Type.Kind() != ours.Type.Kind() {
			panic("gopher-lua has changed its call frame's field " + ours.Name)
		}
	}
	return field.Offset
}()

// innermostFrame is nil when L runs nothing.
func innermostFrame(L *lua.LState) *callFrame {
	return *(**callFrame)(unsafe.Add(unsafe.Pointer(L), currentFrameOffset))
}

// frameCount returns how deep L's calls are.
func frameCount(L *lua.LState) int {
	if frame := innermostFrame(L); frame != nil {
		return frame.Idx + 1
	}
	return 0
}
