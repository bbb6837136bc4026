package luaapi

import (
	"fmt"
	"slices"
	"strconv"

	"hotdeck/luaapi/internal/hud"
)

// comparisonRows puts the old results and steps beside the new.
func comparisonRows(c *Comparison) []hud.Row {
	if c.Problem != "" {
		return []hud.Row{hud.Words(c.Problem, hud.BadColor)}
	}
	heading := func(what string) []hud.Row {
		row := hud.Heading(what + " BEFORE")
		row.Beside = span("AFTER THE SAVE", hud.FaintColor)
		return []hud.Row{row}
	}
	figures, rest := valueRows(c.Values)
	if len(c.Values) == 0 {
		figures = []hud.Row{hud.Words("The same under both.", hud.FaintColor)}
	}
	if rest != nil {
		rest = append(heading("THE REST"), rest...)
	}
	return slices.Concat(heading("RESULT"), figures, heading("STEPS"), stepRows(c.Steps), rest)
}

// valueRows parts the numbers that changed, which a designer looks for first, from what followed from them.
func valueRows(values []Row) (figures, rest []hud.Row) {
	isNumber := func(text string) bool { _, err := strconv.ParseFloat(text, 64); return err == nil }
	for _, value := range values {
		name := hud.Span{Text: value.Path + "  ", Color: hud.TextColor}
		row := hud.Row{
			Spans: []hud.Span{name, {Text: value.Old, Color: hud.BadColor}}, Beside: []hud.Span{name, {Text: value.New, Color: hud.GoodColor}},
			Lines: 3, Small: !isNumber(value.Old) || !isNumber(value.New),
		}
		if row.Small {
			rest = append(rest, row)
		} else {
			figures = append(figures, row)
		}
	}
	if figures == nil {
		return rest, nil
	}
	return figures, rest
}

// stepRows shows the steps that differ under those that led to them, and counts the others.
func stepRows(steps []Row) (rows []hud.Row) {
	same, depth := 0, 0 // going backwards, a step shallower than depth leads to a difference
	count := func() {
		if same > 0 {
			words := span(fmt.Sprintf("… %d the same", same), hud.FaintColor)
			rows, same = append(rows, hud.Row{Spans: words, Beside: words, Small: true}), 0
		}
	}
	for _, step := range slices.Backward(steps) {
		row := hud.Row{Spans: span(step.Old, hud.TextColor), Beside: span(step.New, hud.TextColor), Depth: step.Depth, Lines: 5, Small: true}
		if step.Old != step.New {
			row.Spans[0].Color, row.Beside[0].Color, row.Mark = hud.BadColor, hud.GoodColor, hud.FaintColor
		} else if step.Depth >= depth {
			same++
			continue
		}
		count()
		rows, depth = append(rows, row), step.Depth
	}
	count()
	slices.Reverse(rows)
	return rows
}
