package code

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect/compile"
)

// Delegates returns each Base for which a method calls Base.name(self, ...). Libraries that
// copy a parent's methods into its children leave no other trace of who inherits from whom.
func Delegates(method *lua.LFunction, name string) (bases []*lua.LTable) {
	if method.IsG {
		return nil
	}
	var path, owner *lua.LTable // what the last instruction read, and where from if that was the name
	for _, i := range compile.Instructions(method.Proto) {
		var read lua.LValue
		from, base := path, owner
		owner = nil
		switch i.Op() {
		case lua.OP_GETGLOBAL:
			read = method.Env.RawGet(method.Proto.Constants[i.Bx()])
		case lua.OP_GETUPVAL:
			read = method.Upvalues[i.B()].Value()
		case lua.OP_GETTABLEKS:
			if from == nil || i.C() < compile.ConstantBit {
				break
			}
			key := method.Proto.Constants[i.C()-compile.ConstantBit]
			if read = from.RawGet(key); key == lua.LString(name) {
				owner = from
			}
		case lua.OP_MOVE, lua.OP_MOVEN:
			if base != nil && i.B() == 0 {
				bases = append(bases, base)
			}
		}
		path, _ = read.(*lua.LTable)
	}
	return bases
}
