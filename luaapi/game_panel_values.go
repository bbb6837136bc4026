package luaapi

import (
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/hud"
	"hotdeck/luaapi/internal/luadata"
)

// mostBrowsed bounds the entries of a table that the inspector lists.
const mostBrowsed = 5000

// luaNode is a value of the view's in the inspector's tree. A function's children are its upvalues, which is
// where most games keep their state. With a nil store it cannot be edited.
func (t *inspectTab) luaNode(name string, value lua.LValue, store func(lua.LValue)) hud.Node {
	node := hud.Node{Row: entry(name, preview(value)), Key: name}
	switch v := value.(type) {
	case *lua.LTable:
		node.Children = func() []hud.Node { return t.tableNodes(v, nil) }
	case *lua.LFunction:
		if node.Spans[1].Color = hud.FaintColor; !v.IsG && len(v.Upvalues) > 0 {
			node.Children = func() []hud.Node { return t.upvalueNodes(v) }
		}
	case *lua.LUserData, *lua.LState:
	default:
		if store != nil {
			node.Press = func() { t.edit(name, spellOut(value), func(code string) error { return t.evalAndStore(code, store) }) }
		}
	}
	return node
}

func (t *inspectTab) evalAndStore(code string, store func(lua.LValue)) error {
	results, err := t.game.evalInView("(" + code + "\n)")
	if err == nil {
		store(results[0])
	}
	return err
}

// tableNodes lists a table, less the names to omit.
func (t *inspectTab) tableNodes(table *lua.LTable, omit func(name string) bool) (nodes []hud.Node) {
	for key, value := range luadata.Entries(table) {
		name, _ := key.(lua.LString)
		if omit != nil && omit(string(name)) {
			continue
		}
		if len(nodes) == mostBrowsed {
			return append(nodes, hud.Node{Row: hud.Words("… and more", hud.FaintColor)})
		}
		store := func(value lua.LValue) { table.RawSet(key, value) }
		if luadata.IsFrozen(table) {
			store = nil
		}
		nodes = append(nodes, t.luaNode(keyText(key), value, store))
	}
	return nodes
}

func (t *inspectTab) upvalueNodes(function *lua.LFunction) (nodes []hud.Node) {
	for i, name := range function.Proto.DbgUpvalues {
		if i < len(function.Upvalues) && function.Upvalues[i] != nil && luaName.MatchString(name) {
			nodes = append(nodes, t.luaNode(name, function.Upvalues[i].Value(), function.Upvalues[i].SetValue))
		}
	}
	return nodes
}

// spellOut is preview that writes a string in full.
func spellOut(value lua.LValue) string {
	if text, ok := value.(lua.LString); ok {
		return strconv.Quote(string(text))
	}
	return preview(value)
}

func preview(value lua.LValue) string {
	switch v := value.(type) {
	case *lua.LFunction:
		if !v.IsG {
			return "function " + place(v.Proto.SourceName, v.Proto.LineDefined)
		}
	case *lua.LTable:
		if hidden := luadata.Hidden(v); hidden != nil && v.Len() == 0 {
			value = hidden
		}
	}
	return dialect.Preview(value)
}

func place(file string, line int) string {
	if line == 0 {
		return file
	}
	return file + ":" + strconv.Itoa(line)
}

func keyText(key lua.LValue) string {
	if name, ok := key.(lua.LString); ok && luaName.MatchString(string(name)) {
		return string(name)
	}
	return "[" + dialect.Preview(key) + "]"
}
