package rules

import (
	"errors"
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
	"hotdeck/luaapi/internal/dialect"
)

// classes is the metatables and methods of the objects that the rules hand to Lua.
type classes struct {
	gameClass, zoneClass, entityClass, diceClass, listClass *lua.LTable

	gameMethods, zoneMethods map[string]*lua.LFunction
	noKind                   *kind
	hostKeys, poseKeys       map[string]reader
	noConfig                 *lua.LTable
}

func (r *Rules) openClasses() {
	L := r.state.L
	class := func(name string, metamethods map[string]lua.LGFunction) *lua.LTable {
		meta := L.SetFuncs(L.NewTable(), metamethods)
		meta.RawSetString("__metatable", lua.LString(name))
		return meta
	}
	r.listClass = r.codec.ListClass()
	r.noConfig = L.CreateTable(0, 0)
	r.gameMethods = bindMethods(L, "game", gameMethods)
	r.gameClass = class("game", map[string]lua.LGFunction{"__index": gameIndex, "__newindex": gameNewIndex})
	r.zoneMethods = bindMethods(L, "zone", zoneMethods)
	for _, name := range []string{"filter", "find", "map"} {
		r.zoneMethods[name] = r.listMethod(name)
	}
	r.zoneClass = class("zone", map[string]lua.LGFunction{"__index": zoneIndex, "__len": zoneLength, "__tostring": zoneToString})
	r.hostKeys, r.poseKeys, r.noKind = r.hostReaders(), r.poseReaders(), &kind{}
	r.buildReaders(r.noKind)
	r.entityClass = class("object", map[string]lua.LGFunction{
		"__index": entityIndex, "__newindex": entityNewIndex, "__tostring": entityToString,
	})
	r.diceClass = class("random", nil)
	dice := L.NewTable()
	for name, method := range bindMethods(L, "random", diceMethods) {
		dice.RawSetString(name, method)
	}
	r.diceClass.RawSetString("__index", dice)

	// The contract's defaults, for a definition that overrides a point and then wants the usual.
	defaults := L.NewTable()
	for name, method := range bindMethods(L, "object", contractDefaults) {
		defaults.RawSetString(name, method)
	}
	r.state.Loaded().RawSetString("hotdeck.rules", defaults)
}

// bindMethods makes Lua functions of methods whose first argument is a userdata holding a T.
func bindMethods[T any](L *lua.LState, class string, methods map[string]func(T, *lua.LState) int) map[string]*lua.LFunction {
	bound := make(map[string]*lua.LFunction, len(methods))
	for name, method := range methods {
		bound[name] = L.NewFunction(func(L *lua.LState) int {
			if data, ok := L.Get(1).(*lua.LUserData); ok {
				if self, ok := data.Value.(T); ok {
					return method(self, L)
				}
			}
			L.RaiseError("call it with a colon, as in %s:%s(...)", class, name)
			return 0
		})
	}
	return bound
}

// receiver returns the Go value of a metamethod's first argument. Lua cannot reach the metatables.
func receiver[T any](L *lua.LState) T { return L.Get(1).(*lua.LUserData).Value.(T) }

func push(L *lua.LState, value lua.LValue) int {
	L.Push(value)
	return 1
}

// must raises err, if there is one, at the calling line.
func must(L *lua.LState, err error) {
	if err == nil {
		return
	}
	if errors.Is(err, match.ErrAsking) || errors.Is(err, script.ErrEndless) { // not for pcall to swallow
		dialect.Abort(L, err)
	}
	dialect.Raise(L, err)
}

func raiseUnknownKey(L *lua.LState, class, key string, known []string) {
	must(L, fmt.Errorf("%s has no %q%s", class, key, report.Hint(key, known)))
}

// checkWhole returns an argument that must be a whole number, or fallback if it is nil.
func checkWhole(L *lua.LState, index int, fallback int) int {
	if L.Get(index) == lua.LNil {
		return fallback
	}
	return needWhole(L, index)
}

func needWhole(L *lua.LState, index int) int {
	n := float64(L.CheckNumber(index))
	if n != math.Trunc(n) || math.Abs(n) > 1<<53 {
		L.ArgError(index, "whole number expected, got "+dialect.FormatNumber(n))
	}
	return int(n)
}

// mayChange raises unless the match may be changed now.
func (r *referee) mayChange(L *lua.LState) {
	must(L, r.MayChange())
}

// changed follows a change that code makes directly, and lets its signals go.
func (r *referee) changed(L *lua.LState, err error) {
	must(L, err)
	must(L, r.engine.Flush())
}

// list returns objects as a hotdeck.List.
func (r *referee) list(objects []*world.Object) *lua.LTable {
	list := r.state.L.CreateTable(len(objects), 0)
	for i, object := range objects {
		list.RawSetInt(i+1, r.entity(object).self)
	}
	list.Metatable = r.listClass
	return list
}
