package luaapi

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// State lets the external tests read the running game's globals.
func (g *Game) State() *lua.LState { return g.state.L }

// WaitForDisk is Flush that starts no save of its own.
func (s *Session) WaitForDisk() { s.disk.matches.Wait() }

// PanelText returns the title and the rows of the workbench's tab in sight.
func (g *Game) PanelText() string {
	tab := g.panel.Showing()
	if tab == nil {
		return ""
	}
	page, text := tab.Page(), tab.Title()
	for _, row := range slices.Concat(page.Caption, page.List.Rows) {
		text += " | "
		for _, span := range slices.Concat(row.Spans, row.Beside) {
			text += span.Text + " "
		}
		text += row.Aside.Text + " " + row.Note
	}
	return strings.Join(strings.Fields(text), " ")
}
