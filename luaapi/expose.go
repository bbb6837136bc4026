package luaapi

import (
	"errors"
	"fmt"
	"reflect"

	lua "github.com/yuin/gopher-lua"
	luar "layeh.com/gopher-luar"

	"hotdeck/luaapi/internal/dialect"
)

// openExposed loads the module "host".
func (m *Mod) openExposed(L *lua.LState) int {
	host, guarded := L.CreateTable(0, len(m.options.Expose)), guard{}
	for name, value := range m.options.Expose {
		host.RawSetString(name, guarded.value(luar.New(L, value)))
	}
	L.Push(host)
	return 1
}

// guard raises in Lua the error that an exposed function returns. luar would hand it over as one more result, which
// is easy to miss and cannot be read. It holds the metatables that it has changed, of which luar makes one for each type.
type guard map[*lua.LTable]bool

// value returns one of luar's, so that each function that is reached through it is guarded.
func (g guard) value(value lua.LValue) lua.LValue {
	switch value := value.(type) {
	case *lua.LFunction:
		if value.IsG {
			return g.function(*value)
		}
	case *lua.LUserData:
		meta, _ := value.Metatable.(*lua.LTable)
		if meta != nil && !g[meta] && meta.RawGetString("__metatable") == lua.LString("gopher-luar") {
			g[meta] = true
			for _, event := range []string{"__index", "__call"} {
				meta.RawSetString(event, g.value(meta.RawGetString(event)))
			}
		}
	}
	return value
}

func (g guard) function(fn lua.LFunction) *lua.LFunction {
	call, canFail := fn.GFunction, returnsError(fn)
	fn.GFunction = func(L *lua.LState) int {
		defer raisePanic(L)
		results := call(L)
		if canFail {
			if last := L.Get(-1); last != lua.LNil {
				dialect.Raise(L, errorIn(last))
			}
			L.Pop(1)
			results--
		}
		for i := -results; i < 0; i++ {
			L.Replace(i, g.value(L.Get(i)))
		}
		return results
	}
	return &fn
}

// returnsError reads the Go function's type from the first upvalue, where luar keeps it.
func returnsError(fn lua.LFunction) bool {
	if len(fn.Upvalues) == 0 {
		return false
	}
	held, ok := fn.Upvalues[0].Value().(*lua.LUserData)
	if !ok {
		return false
	}
	function, ok := held.Value.(reflect.Value)
	if !ok || function.Kind() != reflect.Func {
		return false
	}
	t := function.Type()
	return t.NumOut() > 0 && t.Out(t.NumOut()-1) == reflect.TypeFor[error]()
}

func errorIn(value lua.LValue) error {
	if held, ok := value.(*lua.LUserData); ok {
		if err, ok := held.Value.(error); ok {
			return err
		}
	}
	return errors.New(value.String()) // luar has made it a string or a number
}

// raisePanic blames a panic on the embedding program. Lua's own errors are panics too, and pass.
func raisePanic(L *lua.LState) {
	switch thrown := recover().(type) {
	case nil:
	case *lua.ApiError, *dialect.Error:
		panic(thrown)
	default:
		dialect.Raise(L, fmt.Errorf("the host's Go code panicked: %v", thrown))
	}
}
