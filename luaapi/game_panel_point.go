package luaapi

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

const (
	mostCallsKept  = 5
	mostFieldsRead = 64 // of one variable
	// A fainter drawing, such as a glow or a shadow, is not what the pointer means.
	leastOpacity = 0.7
)

var drawingFunctions = []string{"draw", "print", "printf", "rectangle", "circle", "ellipse", "arc", "polygon", "line"}

// sighting is a drawing under the pointer, and the Lua that drew it. So pointing needs nothing of a view:
// the card that was meant is among the variables of those calls.
type sighting struct {
	area  gfx.Rect
	calls []sightedCall // innermost first
	card  string        // as Workbench.Inspect takes it, or ""
}

type sightedCall struct {
	place  string
	names  []string
	values []lua.LValue
}

// sight finds what the game draws at a point in this frame: the topmost card, or else the topmost thing.
func (g *Game) sight(at gfx.Point) (result func() sighting) {
	var top sighting
	stop := g.host.Spy(drawingFunctions, func(draw func()) {
		graphics := g.host.Graphics()
		if graphics == nil {
			draw()
			return
		}
		hit, screen := graphics.Probe(at, draw), graphics.Screen().Whole()
		backdrop := hit.Bounds.W >= screen.W*0.9 && hit.Bounds.H >= screen.H*0.9
		if !hit.Found || hit.Opacity < leastOpacity || backdrop && top.calls != nil {
			return
		}
		seen := sightCalls(g.state)
		if !backdrop {
			seen.area = hit.Bounds
		}
		if seen.card != "" && seen.card == top.card && size(top.area) > size(seen.area) {
			seen.area = top.area // a pip is part of its card
		}
		if seen.card != "" || top.card == "" {
			top = seen
		}
	})
	return func() sighting {
		stop()
		return top
	}
}

func size(area gfx.Rect) float32 { return area.W * area.H }

func sightCalls(state *dialect.State) (seen sighting) {
	for activation := range state.Running {
		function := activation.Function()
		if function.IsG || function.Proto.SourceName == "hotdeck/boot.lua" {
			continue
		}
		call := sightedCall{place: place(function.Proto.SourceName, activation.Line())}
		for _, local := range activation.Locals() {
			if local.Name != "_" {
				call.names, call.values = append(call.names, local.Name), append(call.values, *local.Slot)
			}
		}
		for _, value := range slices.Backward(call.values) {
			if seen.card == "" {
				seen.card = cardIn(value)
			}
		}
		if len(seen.calls) < mostCallsKept {
			seen.calls = append(seen.calls, call)
		}
	}
	return seen
}

// texts yields each string that the calls' variables are or have as a field, the innermost first, with the way to it.
func (s sighting) texts(yield func(way, text string) bool) {
	for _, call := range s.calls {
		for i, value := range slices.Backward(call.values) {
			if text, isText := value.(lua.LString); isText && !yield(call.names[i], string(text)) {
				return
			}
			table, _ := value.(*lua.LTable)
			read := 0
			for key, inner := range luadata.Entries(table) {
				if read++; read > mostFieldsRead {
					break
				}
				name, named := key.(lua.LString)
				if text, isText := inner.(lua.LString); named && isText && !yield(call.names[i]+"."+string(name), string(text)) {
					return
				}
			}
		}
	}
}

// cardIn names the card of a view that a value is, or holds as its field "card".
func cardIn(value lua.LValue) string {
	for range 2 {
		table, ok := value.(*lua.LTable)
		if !ok {
			break
		}
		if id, ok := table.RawGetString("id").(lua.LNumber); ok && table.RawGetString("name") != lua.LNil {
			return id.String()
		}
		value = table.RawGetString("card")
	}
	return ""
}
