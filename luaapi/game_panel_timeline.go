package luaapi

import (
	"fmt"

	"hotdeck/luaapi/internal/hud"
)

// timelineTab steps through the match and its branches, and shows what redo on save has found.
type timelineTab struct {
	*panel
	moments, sides hud.List
	at             int
	comparison     *Comparison // the latest that has been surfaced
	comparing      bool
}

func (*timelineTab) Title() string { return "Timeline" }

// surface brings up a new comparison, whatever was in sight.
func (t *timelineTab) surface() {
	if latest := t.bench.Comparison(); latest != t.comparison {
		if t.comparison, t.comparing = latest, latest != nil; t.comparing {
			t.sides = hud.List{Rows: comparisonRows(latest)}
			t.Show(t)
		}
	}
}

func (t *timelineTab) Page() hud.Page {
	moments, at := t.bench.Timeline()
	first, last := moments[0].Number, moments[len(moments)-1].Number
	page := hud.Page{
		Tools: []hud.Tool{
			{Label: "◀ Back", Key: "left", Disabled: at <= first, Press: func() { t.jump(at - 1) }},
			{Label: "Forward ▶", Key: "right", Disabled: at >= last, Press: func() { t.jump(at + 1) }},
			{Label: "Branch", Key: "b", Disabled: at >= last, Press: func() { t.report(t.bench.Branch(), "Play goes on from here.") }},
			{Label: "Redo on save", Key: "r", Switch: true, On: t.bench.Redo(), Press: func() { t.bench.SetRedo(!t.bench.Redo()) }},
		},
		List: &t.moments, Hint: "Click a moment to go there; Ctrl+← → step. Ctrl+R: each save plays your last action again.",
	}
	if t.comparison != nil {
		page.Tools = append(page.Tools, hud.Tool{Label: "Compare", Key: "d", On: t.comparing, Press: func() { t.comparing = !t.comparing }})
	}
	if t.comparing {
		page.Caption = []hud.Row{{Spans: append(span("Played again: ", hud.FaintColor), span(t.comparison.Action, hud.TitleColor)...), Lines: 2}}
		page.List, page.Hint = &t.sides, "Save again to compare again. Ctrl+D goes back to the moments."
		return page
	}
	if at < last {
		page.Caption = []hud.Row{hud.Words("In the past: bots and time stand still. To branch, act.", hud.WarnColor)}
	}
	rows := t.branchRows()
	if at != t.at {
		t.at = at
		t.moments.Choose(len(rows) + at - first)
	}
	for _, moment := range moments {
		rows = append(rows, t.momentRow(moment, at))
	}
	t.moments.Rows = rows
	return page
}

func (t *timelineTab) jump(moment int) {
	t.comparing = false
	t.report(t.bench.Jump(moment), "")
}

func (t *timelineTab) momentRow(moment Moment, at int) hud.Row {
	row := hud.Row{
		Spans: append(span(fmt.Sprintf("%d   ", moment.Number), hud.FaintColor), span(moment.Text, hud.TextColor)...),
		Lines: 2, Press: func() { t.jump(moment.Number) },
	}
	if moment.Seat != 0 && t.game.session.Match().Seats() > 1 {
		row.Aside = faint(fmt.Sprint("seat ", moment.Seat))
	}
	if moment.Number == at {
		row.Mark, row.Spans[1].Color, row.Aside = hud.AccentColor, hud.TitleColor, hud.Span{Text: "now", Color: hud.AccentColor}
	} else if moment.Number > at {
		row.Spans[1].Color = hud.FaintColor
	}
	return row
}

func (t *timelineTab) branchRows() []hud.Row {
	branches := t.bench.Branches()
	if len(branches) < 2 {
		return nil
	}
	rows := []hud.Row{hud.Heading("BRANCHES")}
	for _, branch := range branches {
		row := hud.Row{
			Spans: append(span(fmt.Sprintf("Branch %d   ", branch.Number), hud.TitleColor), faint(branch.Last.Text)),
			Aside: faint(fmt.Sprintf("%d to %d", branch.Fork, branch.Last.Number)),
			Press: func() { t.report(t.bench.Switch(branch.Number), "") },
		}
		if branch.Current {
			row.Mark = hud.GoodColor
		}
		rows = append(rows, row)
	}
	return append(rows, hud.Heading("MOMENTS"))
}
