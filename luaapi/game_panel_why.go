package luaapi

import (
	"fmt"
	"regexp"

	"hotdeck/engine/gfx"
	"hotdeck/luaapi/internal/hud"
)

// latestMoment has the tab follow the player's actions.
const latestMoment = -1

// whyTab shows the trace of a moment.
type whyTab struct {
	*panel
	tree     hud.Tree
	list     hud.List
	moment   int
	shown    int
	hideIdle bool
}

func (*whyTab) Title() string { return "Why" }

func (t *whyTab) Page() hud.Page {
	moments, _ := t.bench.Timeline()
	first, last := moments[0].Number, moments[len(moments)-1].Number
	if t.moment < first || t.moment > last {
		t.moment = latestMoment
	}
	moment := t.moment
	if moment == latestMoment {
		moment = t.bench.LastAction()
	}
	if moment != t.shown {
		t.shown, t.tree = moment, hud.Tree{}
		t.list.Rewind()
	}
	page := hud.Page{
		Tools: []hud.Tool{
			{Label: "◀ Earlier", Key: "left", Disabled: moment <= first, Press: func() { t.moment = moment - 1 }},
			{Label: "Later ▶", Key: "right", Disabled: moment >= last, Press: func() { t.moment = moment + 1 }},
			{Label: "Latest", Key: "l", On: t.moment == latestMoment, Press: func() { t.moment = latestMoment }},
			{Label: "Did not fire", Key: "d", Switch: true, On: !t.hideIdle, Press: func() { t.hideIdle = !t.hideIdle }},
		},
		List: &t.list, Empty: "No script ran. Play something, and each step shows here.",
		Hint: "Amber marks what did not fire (Ctrl+D hides it). ← → fold; with Ctrl they go through the actions.",
	}
	trace, err := t.bench.Why(moment)
	if err != nil {
		page.Empty = err.Error()
	} else {
		page.Caption = []hud.Row{{Spans: span(trace.Text, hud.TitleColor), Aside: faint(fmt.Sprint("moment ", moment)), Lines: 2}}
	}
	t.list.Rows = t.tree.Rows(t.nodes(trace.Children)...)
	return page
}

func (t *whyTab) nodes(steps []Node) (nodes []hud.Node) {
	for i, step := range steps {
		node := hud.Node{Row: hud.Row{Spans: stepSpans(step.Text, hud.TextColor), Lines: 5}, Key: fmt.Sprint(i), Open: true}
		if step.Idle {
			node.Spans = span("○ "+step.Text, hud.WarnColor)
		}
		if step.Value != "" {
			node.Spans = append(node.Spans, span("  "+step.Value, hud.CodeColor)...)
		}
		if len(step.Children) > 0 {
			node.Children = func() []hud.Node { return t.nodes(step.Children) }
		}
		if !step.Idle || !t.hideIdle {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

var figure = regexp.MustCompile(`[+×$-]?\b\d[\d,]*(\.\d+)?\b`)

// stepSpans picks out the numbers of a step.
func stepSpans(text string, color gfx.Color) (spans []hud.Span) {
	done := 0
	for _, at := range figure.FindAllStringIndex(text, -1) {
		spans = append(spans, hud.Span{Text: text[done:at[0]], Color: color}, hud.Span{Text: text[at[0]:at[1]], Color: hud.AccentColor})
		done = at[1]
	}
	return append(spans, hud.Span{Text: text[done:], Color: color})
}
