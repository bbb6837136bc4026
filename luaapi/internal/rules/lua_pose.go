package rules

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/script"
	"hotdeck/engine/script/stock"
	"hotdeck/engine/world"
)

// poseReaders returns the keys and methods for how an object lies.
func (r *Rules) poseReaders() map[string]reader {
	readers := map[string]reader{
		"face_up":     ofObject(func(_ *entity, o *world.Object) lua.LValue { return lua.LBool(o.FaceUp()) }),
		"viewed":      ofObject(func(_ *entity, o *world.Object) lua.LValue { return lua.LBool(o.Pose().Viewers != 0) }),
		"rotation":    ofObject(func(_ *entity, o *world.Object) lua.LValue { return lua.LNumber(o.Pose().Rotation) }),
		"grid":        ofObject(func(_ *entity, o *world.Object) lua.LValue { return unlessEmpty(o.Pose().Grid) }),
		"slot":        ofObject(func(_ *entity, o *world.Object) lua.LValue { return unlessZero(o.Pose().Slot) }),
		"host":        ofObject(func(e *entity, o *world.Object) lua.LValue { return e.referee.objectValue(o.Pose().Host) }),
		"attachments": ofObject(func(e *entity, o *world.Object) lua.LValue { return e.referee.list(e.referee.world.Attachments(o)) }),
	}
	methods := map[string]func(*entity, *lua.LState) int{
		"flip": posing(func(c stock.Cause, e *entity, L *lua.LState) (script.Result, error) { return c.Flip(e, L.CheckBool(2)) }),
		"rotate": posing(func(c stock.Cause, e *entity, L *lua.LState) (script.Result, error) {
			return c.Rotate(e, needWhole(L, 2))
		}),
		"show_to": posing(func(c stock.Cause, e *entity, L *lua.LState) (script.Result, error) {
			return c.View(e, e.referee.checkSeat(L, 2))
		}),
		"attach_to": posing(objectAttachTo),
	}
	for name, method := range bindMethods(r.state.L, "object", methods) {
		readers[name] = func(*entity) (lua.LValue, error) { return method, nil }
	}
	return readers
}

// posing makes a method that returns whether it changed anything.
func posing(change func(stock.Cause, *entity, *lua.LState) (script.Result, error)) func(*entity, *lua.LState) int {
	return func(e *entity, L *lua.LState) int {
		if !e.mayChange(L) || e.object.Destroyed() {
			return push(L, lua.LFalse)
		}
		result, err := change(stock.Directly(e.referee.engine), e, L)
		e.referee.changed(L, err)
		return push(L, lua.LBool(result == script.Changed))
	}
}

// objectAttachTo implements object:attach_to(host), in which nil detaches it.
func objectAttachTo(c stock.Cause, e *entity, L *lua.LState) (script.Result, error) {
	host := entityOf(L.Get(2))
	switch {
	case host != nil:
		return c.Attach(e, host, c.World.Turn())
	case L.Get(2) != lua.LNil:
		L.ArgError(2, "got "+describe(L.Get(2))+", want the object to attach to, or nil")
	case e.object.Pose().Host == 0:
		return script.Same, nil
	}
	return script.Changed, c.Detach(e)
}
