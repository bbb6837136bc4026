package formats

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/formats/document"
)

// bytesPerValue is about what one entry of a table takes.
const bytesPerValue = 64

// jsonDecode implements json.decode(text, lines).
func jsonDecode(L *lua.LState) int {
	text, lines := L.CheckString(1), L.OptTable(2, nil)
	root, err := document.ReadJSON(text)
	if err != nil {
		return refuse(L, err)
	}
	if root.Value == nil {
		return refuse(L, report.Problem{Line: root.Line, Message: "this file holds nothing but null"})
	}
	dialect.Of(L).Spend(len(text) / bytesPerStep)
	L.Push(toLua(L, root, lines))
	return 1
}

// toLua returns a node as Lua values, and notes the line of each table in lines, unless that is nil.
func toLua(L *lua.LState, node document.Node, lines *lua.LTable) lua.LValue {
	var table *lua.LTable
	switch value := node.Value.(type) {
	case bool:
		return lua.LBool(value)
	case float64:
		return lua.LNumber(value)
	case string:
		return lua.LString(value)
	case document.List:
		dialect.Of(L).Allocate(bytesPerValue * (1 + len(value)))
		table = dialect.NewTable(L, len(value), 0)
		for i, item := range value {
			table.RawSetInt(i+1, toLua(L, item, lines))
		}
	case document.Object:
		dialect.Of(L).Allocate(bytesPerValue * (1 + len(value)))
		table = dialect.NewTable(L, 0, len(value))
		for _, member := range value {
			table.RawSetString(member.Key, toLua(L, member.Node, lines))
		}
	default:
		return lua.LNil
	}
	if lines != nil {
		lines.RawSet(table, lua.LNumber(node.Line))
	}
	return table
}
