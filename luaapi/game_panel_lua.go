package luaapi

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/hud"
	"hotdeck/luaapi/internal/luadata"
)

const (
	consoleChunk     = "console"
	consoleTimeLimit = time.Second
	mostPrinted      = 100  // entries of a table, in the console
	mostBrowsed      = 5000 // and in a tree
	mostMetatables   = 8    // that a lookup follows
)

// evalInView runs an expression or statements. Whatever they do, the game goes on.
func (g *Game) evalInView(code string) ([]lua.LValue, error) {
	paused := g.paused
	g.paused = true // so that love.graphics.present does not end a frame
	g.state.LimitTime(consoleTimeLimit)
	defer func() {
		g.paused = paused
		g.state.LimitTime(loadTimeLimit)
		g.host.SkipTime()
	}()
	chunk, err := g.loadLine(consoleChunk, code)
	var results []lua.LValue
	if err == nil {
		if graphics := g.host.Graphics(); graphics != nil {
			before := graphics.Checkpoint()
			defer func() { // a push or a canvas that is left behind would stop the next frame
				if background := graphics.Background; err != nil || graphics.Depth() > 0 || graphics.Canvas != nil {
					graphics.Rewind(before)
					graphics.Background = background
				}
			}()
		}
		results, err = g.state.Call(chunk)
	}
	if _, exits := errors.AsType[dialect.Exit](err); exits {
		return nil, errors.New("the console cannot exit; love.event.quit() ends the game")
	}
	if failure, ok := errors.AsType[*dialect.Error](err); ok && failure.File == consoleChunk {
		return nil, errors.New(failure.Message)
	}
	return results, err
}

// loadLine compiles an expression, or else statements.
func (g *Game) loadLine(name, code string) (*lua.LFunction, error) {
	if chunk, err := g.state.LoadText(name, []byte("return "+code)); err == nil {
		return chunk, nil
	}
	return g.state.LoadText(name, []byte(code))
}

func (g *Game) evalToText(code string) (string, error) {
	results, err := g.evalInView(code)
	var texts []string
	for _, result := range results {
		texts = append(texts, spellOut(result))
	}
	return strings.Join(texts, ", "), err
}

// spellOut writes a string in full, and a table that is too much for a preview with a line for each entry.
func spellOut(value lua.LValue) string {
	if text, ok := value.(lua.LString); ok {
		return strconv.Quote(string(text))
	}
	table, ok := value.(*lua.LTable)
	if brief := preview(value); !ok || !strings.Contains(brief, "…") {
		return brief
	}
	lines := []string{"{"}
	for key, inner := range luadata.Entries(table) {
		if len(lines) > mostPrinted {
			lines = append(lines, "  …")
			break
		}
		lines = append(lines, "  "+keyText(key)+" = "+preview(inner)+",")
	}
	return strings.Join(append(lines, "}"), "\n")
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

var (
	luaName    = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	dottedName = regexp.MustCompile(`(?:require\s*\(?\s*["']([\w./-]+)["']\s*\)?[.:])?((?:[A-Za-z_]\w*[.:])*)(\w*)$`)
)

func keyText(key lua.LValue) string {
	if name, ok := key.(lua.LString); ok && luaName.MatchString(string(name)) {
		return string(name)
	}
	return "[" + dialect.Preview(key) + "]"
}

// completeInView returns the keys that could end a line. It runs no Lua.
func completeInView(state *dialect.State, line string) (from int, names []string) {
	found := dottedName.FindStringSubmatch(line)
	module, path, start := found[1], found[2], found[3]
	var owner lua.LValue = state.L.G.Global
	if module != "" {
		owner = state.Loaded().RawGetString(module)
	}
	for name := range strings.FieldsFuncSeq(path, func(char rune) bool { return char == '.' || char == ':' }) {
		tables := lookupChain(owner)
		owner = lua.LNil
		for _, table := range slices.Backward(tables) {
			if value := table.RawGetString(name); value != lua.LNil {
				owner = value
			}
		}
	}
	for _, table := range lookupChain(owner) {
		for key := range dialect.Fields(table) {
			if name, _ := key.(lua.LString); strings.HasPrefix(string(name), start) && luaName.MatchString(string(name)) {
				names = append(names, string(name))
			}
		}
	}
	slices.Sort(names)
	return len(line) - len(start), slices.Compact(names)
}

// lookupChain returns the tables in which indexing a value looks.
func lookupChain(value lua.LValue) (tables []*lua.LTable) {
	for range mostMetatables {
		var meta lua.LValue
		switch v := value.(type) {
		case *lua.LTable:
			tables, meta = append(tables, v), v.Metatable
		case *lua.LUserData:
			meta = v.Metatable
		}
		class, ok := meta.(*lua.LTable)
		if !ok {
			break
		}
		value = class.RawGetString("__index")
	}
	return tables
}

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
