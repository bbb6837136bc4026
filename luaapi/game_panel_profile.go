package luaapi

import (
	"fmt"
	"slices"
	"time"

	"hotdeck/luaapi/internal/hud"
)

const chartedFrames = 2 * framesPerSecond

// profileTab charts the time of each frame, and lists what the Profiler has measured.
type profileTab struct {
	*panel
	list          hud.List
	chart         hud.Chart
	rules, byLine bool
}

func newProfileTab(p *panel) *profileTab {
	return &profileTab{panel: p, chart: hud.Chart{
		Series: []hud.Series{{Color: hud.GoodColor}, {Color: hud.AccentColor}},
		Slots:  chartedFrames, Goal: 1000.0 / framesPerSecond, Label: "16.7 ms",
	}}
}

func (*profileTab) Title() string { return "Profile" }

func milliseconds(d time.Duration) float32 { return float32(d) / float32(time.Millisecond) }

// spy times a frame. Its drawing starts when the screen is cleared, which holds for a game's own love.run too.
func (t *profileTab) spy() (end func()) {
	began, host := time.Now(), t.game.host
	var cleared time.Time
	stop := host.Spy([]string{"clear"}, func(call func()) {
		if graphics := host.Graphics(); cleared.IsZero() && graphics != nil && graphics.Canvas == nil {
			cleared = time.Now()
		}
		call()
	})
	return func() {
		if stop(); cleared.IsZero() {
			cleared = time.Now()
		}
		for i, spent := range []time.Duration{cleared.Sub(began), time.Since(cleared)} {
			values := &t.chart.Series[i].Values
			*values = append((*values)[max(len(*values)-chartedFrames+1, 0):], milliseconds(spent))
		}
	}
}

func (t *profileTab) Page() hud.Page {
	profiler := t.game.Profiler()
	toggle := profiler.Start
	if profiler.Running() {
		toggle = profiler.Stop
	}
	page := hud.Page{
		Tools: []hud.Tool{
			{Label: "Profile Lua", Key: "p", Switch: true, On: profiler.Running(), Press: toggle},
			{Label: "Reset", Key: "l", Press: profiler.Reset},
			{Label: "By line", Key: "b", Switch: true, On: t.byLine, Press: func() { t.byLine = !t.byLine }},
		},
		Caption: []hud.Row{t.summary()}, Chart: &t.chart, List: &t.list,
		Empty: "Switch on Profile Lua and play, to see where the time goes. Lua is slower meanwhile.",
		Hint:  "Ctrl+P starts and stops, Ctrl+L resets, Ctrl+B lists lines.",
	}
	timings := profiler.View
	if t.bench != nil {
		page.Tools = append(page.Tools, hud.Tool{Label: "Rules", Key: "r", Switch: true, On: t.rules, Press: func() { t.rules = !t.rules }})
		page.Hint += " Ctrl+R swaps rules and view."
	}
	if t.rules {
		timings = profiler.Rules
	}
	t.list.Rows = t.rows(timings())
	return page
}

func (t *profileTab) summary() hud.Row {
	update, draw := t.chart.Series[0], t.chart.Series[1]
	totals := slices.Clone(update.Values)
	for i := range totals {
		totals[i] += draw.Values[i]
	}
	mean := func(values []float32) (sum float32) {
		for _, value := range values {
			sum += value / float32(len(values))
		}
		return sum
	}
	return hud.Row{Lines: 2, Spans: []hud.Span{
		{Text: fmt.Sprintf("%.1f ms a frame   ", mean(totals)), Color: hud.TitleColor},
		{Text: fmt.Sprintf("update %.1f   ", mean(update.Values)), Color: update.Color},
		{Text: fmt.Sprintf("draw %.1f   ", mean(draw.Values)), Color: draw.Color},
		faint(fmt.Sprintf("worst %.1f", slices.Max(append(totals, 0)))),
	}}
}

func (t *profileTab) rows(timings Timings) []hud.Row {
	if timings.Time == 0 {
		return nil
	}
	listed, what := timings.Functions, " self  total  function"
	if t.byLine {
		listed, what = timings.Lines, " self  total  line in"
	}
	rows := []hud.Row{{Spans: span(what, hud.FaintColor), Code: true, Aside: faint(fmt.Sprintf("of %.0f ms", milliseconds(timings.Time)))}}
	for _, timing := range listed {
		self, total := float32(timing.Self)/float32(timings.Time), float32(timing.Total)/float32(timings.Time)
		row := hud.Row{
			Spans: []hud.Span{
				{Text: fmt.Sprintf("%4.1f%% ", 100*self), Color: hud.CodeColor}, faint(fmt.Sprintf("%5.1f%%  ", 100*total)),
				{Text: timing.Function, Color: hud.TitleColor},
			},
			Aside: faint(place(timing.File, timing.Line)), Code: true,
		}
		if timing.Self > 0 {
			row.Mark, row.Share = hud.AccentColor, float32(timing.Self)/float32(listed[0].Self)
		}
		rows = append(rows, row)
	}
	return rows
}
