package luaapi

import (
	"slices"
	"strings"

	"hotdeck/engine/gfx"
	"hotdeck/luaapi/internal/hud"
	"hotdeck/luaapi/internal/rules"
)

// mostNamed bounds the definitions that are listed for a drawing.
const mostNamed = 4

// luaLibraries are left out of the view's globals and modules.
var luaLibraries = strings.Fields(`_G _VERSION assert bit collectgarbage coroutine debug dofile error gcinfo getfenv
	getmetatable io ipairs jit load loadfile loadstring math module newproxy next os package pairs pcall print rawequal
	rawget rawlen rawset require select setfenv setmetatable string table tonumber tostring type unpack utf8 xpcall`)

// inspectTab shows what the pointer is on, the match and the view as one tree, whose values can be edited.
type inspectTab struct {
	*panel
	tree    hud.Tree
	list    hud.List
	editor  *hud.Field // nil unless a value is being edited
	pinned  bool
	sighted sighting

	match    []hud.Node
	surveyed int // the revision that those nodes are of
}

func newInspectTab(p *panel) *inspectTab { return &inspectTab{panel: p} }

func (*inspectTab) Title() string { return "Inspect" }

func (t *inspectTab) Page() hud.Page {
	if t.editor == nil { // or its row would move
		t.list.Rows = t.tree.Rows(slices.Concat(t.sightedNodes(), t.matchNodes(), t.viewNodes())...)
	}
	page := hud.Page{
		Tools:  []hud.Tool{{Label: "Follow the pointer", Key: "p", Switch: true, On: !t.pinned, Press: func() { t.pinned = !t.pinned }}},
		Editor: t.editor, List: &t.list,
		Hint: "Point at the game; a click or Ctrl+P pins what is there. Click a value to edit it.",
	}
	if t.editor != nil {
		page.Hint = "Enter sets it to a Lua expression, and Esc leaves it."
	} else if t.pinned {
		page.Hint = "Pinned, so clicks reach the game; Ctrl+P points again. Click a value to edit it."
	}
	return page
}

func (t *inspectTab) pointing() (gfx.Point, bool) {
	at, onGame := t.Pointing()
	return at, onGame && !t.pinned && !t.game.failed && t.Showing() == t
}

// pin claims a click on the game, if the pointer is being followed.
func (t *inspectTab) pin() bool {
	_, pointing := t.pointing()
	if pointing {
		t.pinned = true
		t.Refresh()
	}
	return pointing
}

func (t *inspectTab) spy() (end func()) {
	at, pointing := t.pointing()
	if !pointing {
		if !t.pinned && t.sighted.card == "" && t.sighted.calls != nil { // it was only passed on the way to the panel
			t.sighted = sighting{}
			t.Refresh()
		}
		return nil
	}
	result := t.game.sight(at)
	return func() {
		seen := result()
		if seen.card != t.sighted.card || seen.area != t.sighted.area {
			t.Refresh()
		}
		t.sighted = seen
	}
}

func (t *inspectTab) outline() gfx.Rect {
	if _, pointing := t.pointing(); !pointing {
		return gfx.Rect{}
	}
	return t.sighted.area
}

func section(title string, nodes ...hud.Node) []hud.Node {
	return append([]hud.Node{{Row: hud.Heading(title)}}, nodes...)
}

func (t *inspectTab) sightedNodes() (nodes []hud.Node) {
	if t.bench != nil && t.sighted.card != "" {
		if card, err := t.bench.Inspect(t.sighted.card); err == nil {
			name := hud.Node{Row: hud.Row{Spans: span(card.Text, hud.TitleColor), Aside: faint(card.Value), Mark: hud.AccentColor}}
			nodes = section("CARD", append([]hud.Node{name}, t.stateNodes("card ", card.Children, true)...)...)
		}
	}
	isCard := nodes != nil
	if t.bench != nil && !isCard {
		nodes = t.definitionNodes()
	}
	var calls []hud.Node
	for i, call := range t.sighted.calls {
		node := hud.Node{Row: hud.Row{Spans: span(call.place, hud.AccentColor), Code: true}, Key: "call " + call.place}
		if len(call.names) > 0 {
			node.Open = !isCard && i < 2
			node.Children = func() (locals []hud.Node) {
				for j, name := range call.names {
					locals = append(locals, t.luaNode(name, call.values[j], nil))
				}
				return locals
			}
		}
		calls = append(calls, node)
	}
	if calls != nil {
		nodes = append(nodes, section("DRAWN BY", calls...)...)
	}
	return nodes
}

// definitionNodes stands in for a card: the definitions that the drawing's variables name, and those that the match does.
func (t *inspectTab) definitionNodes() []hud.Node {
	var parts Node
	var listed []rules.Entry
	for way, text := range t.sighted.texts {
		for _, d := range rules.Named(t.bench.session.match, text) {
			if len(listed) < mostNamed && !slices.Contains(listed, d) {
				listed = append(listed, d)
				parts.add(way, wordEntry(d))
			}
		}
	}
	for _, chosen := range t.bench.chosen().Children {
		if !slices.ContainsFunc(parts.Children, func(part Node) bool { return part.Value == chosen.Value }) {
			parts.add(chosen.Text, chosen.Value)
		}
	}
	if parts.Children == nil {
		return nil
	}
	return section("DEFINITIONS", t.stateNodes("definition ", parts.Children, false)...)
}

func (t *inspectTab) matchNodes() []hud.Node {
	if t.bench == nil {
		return nil
	}
	if t.match != nil && t.surveyed == t.bench.Revision() {
		return t.match
	}
	root, err := t.bench.State("")
	if err != nil {
		return section("MATCH", hud.Node{Row: hud.Words(err.Error(), hud.BadColor)})
	}
	t.match, t.surveyed = section("MATCH", t.stateNodes("match ", root.Children, false)...), t.bench.Revision()
	return t.match
}

// stateNodes turns parts of the match into nodes. The prefix keeps their keys from those of other sections.
func (t *inspectTab) stateNodes(prefix string, parts []Node, open bool) []hud.Node {
	nodes := make([]hud.Node, len(parts))
	for i, part := range parts {
		node := hud.Node{Row: entry(part.Text, part.Value), Key: prefix + part.Text, Open: open}
		switch {
		case len(part.Children) > 0:
			node.Children = func() []hud.Node { return t.stateNodes("", part.Children, false) }
		case part.Path != "":
			node.Press = func() { t.edit(part.Text, part.Value, func(code string) error { return t.bench.Set(part.Path, code) }) }
			fallthrough
		default:
			node.Lines = 4
		}
		nodes[i] = node
	}
	return nodes
}

func (t *inspectTab) viewNodes() []hud.Node {
	state := t.game.state
	builtIn := func(name string) bool { return slices.Contains(luaLibraries, name) || strings.HasPrefix(name, "love.") }
	return section("VIEW",
		hud.Node{Row: entry("globals", ""), Key: "globals", Open: t.bench == nil, Children: func() []hud.Node { return t.tableNodes(state.L.G.Global, builtIn) }},
		hud.Node{Row: entry("modules", ""), Key: "modules", Children: func() []hud.Node { return t.tableNodes(state.Loaded(), builtIn) }},
	)
}

// edit opens the editor on a value. It stays open until set takes what is typed.
func (t *inspectTab) edit(name, value string, set func(code string) error) {
	t.editor = &hud.Field{Prompt: name + " = ", Cancel: func() { t.editor = nil }, Submit: func(code string) {
		if t.report(set(code), "Set "+name+" to "+code) {
			t.editor = nil
		}
	}}
	t.editor.Set(value)
	t.editor.SelectAll()
}
