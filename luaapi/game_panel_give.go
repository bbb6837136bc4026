package luaapi

import (
	"fmt"

	"hotdeck/luaapi/internal/hud"
)

// giveTab is a searchable list of the definitions.
type giveTab struct {
	*panel
	search hud.Field
	list   hud.List
	seat   int
	listed *giveQuery // nil until the first
}

// giveQuery is all that the list depends on. Play does not change the definitions, but a reload does.
type giveQuery struct {
	search string
	mod    *Mod
}

func newGiveTab(p *panel) *giveTab {
	return &giveTab{panel: p, seat: PlayerSeat, search: hud.Field{Placeholder: "Search by name, kind or text"}}
}

func (*giveTab) Title() string { return "Give" }

func (t *giveTab) Page() hud.Page {
	if query := (giveQuery{t.search.Text(), t.game.mod}); t.listed == nil || query != *t.listed {
		if t.listed == nil || query.search != t.listed.search {
			t.list.Choose(0)
		}
		t.listed, t.list.Rows = &query, t.rows(query.search)
	}
	page := hud.Page{
		Field: &t.search, List: &t.list, Empty: "No definition has all those words.",
		Hint: fmt.Sprintf("%d found. ↑ ↓ choose; Enter or a click gives it, as a cheat that replays keep.", len(t.list.Rows)),
	}
	seats := t.game.session.Match().Seats()
	t.seat = min(t.seat, seats)
	for seat := 1; seats > 1 && seat <= seats; seat++ {
		tool := hud.Tool{Label: fmt.Sprint("Seat ", seat), On: seat == t.seat, Press: func() { t.seat = seat }}
		if seat == t.seat%seats+1 {
			tool.Key = "s"
			page.Hint += " Ctrl+S changes the seat."
		}
		page.Tools = append(page.Tools, tool)
	}
	return page
}

func (t *giveTab) rows(search string) (rows []hud.Row) {
	for _, d := range t.bench.Definitions(search) {
		rows = append(rows, hud.Row{
			Spans: append(span(d.Name, hud.TitleColor), faint("  "+d.ID)), Aside: hud.Span{Text: d.Kind, Color: hud.AccentColor}, Note: d.Text,
			Press: func() {
				t.report(t.bench.Give(t.seat, d.ID), fmt.Sprintf("Gave %s, from %s", d.Name, place(d.File, d.Line)))
				t.search.SelectAll()
			},
		})
	}
	return rows
}
