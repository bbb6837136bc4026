package wire

import (
	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// View is a match.View as it travels. It names each field, so that none is sent by accident.
type View struct {
	Seat      int             `json:"seat"`
	Seats     int             `json:"seats"`
	Turn      int             `json:"turn"`
	Spectator bool            `json:"spectator,omitempty"`
	Phase     string          `json:"phase,omitempty"`
	State     *plain.Table    `json:"state,omitempty"`
	Info      *plain.Table    `json:"info,omitempty"`
	Counters  []world.Counter `json:"counters,omitempty"`
	Zones     []zone          `json:"zones,omitempty"`
	Grids     []grid          `json:"grids,omitempty"`
	Actions   []action        `json:"actions,omitempty"`
	Prompt    *prompt         `json:"prompt,omitempty"`
	Result    *result         `json:"result,omitempty"`
	Undo      bool            `json:"undo,omitempty"`
	Paused    bool            `json:"paused,omitempty"`
	Tick      tick            `json:"tick,omitzero"`
}

type zone struct {
	Name  string         `json:"name"`
	Seat  int            `json:"seat,omitempty"`
	Cards []*plain.Table `json:"cards"`
}

type grid struct {
	Name  string `json:"name"`
	Seat  int    `json:"seat,omitempty"`
	Slots int    `json:"slots"`
	Count int    `json:"count"`
	Grows bool   `json:"grows,omitempty"`
}

type action struct {
	Name   string       `json:"name"`
	Text   string       `json:"text"`
	Choice Value        `json:"choice,omitzero"`
	Shown  Value        `json:"shown,omitzero"`
	Pick   *plain.Table `json:"pick,omitempty"`
	Open   bool         `json:"open,omitempty"`
	Free   bool         `json:"free,omitempty"`
}

type prompt struct {
	Seat   int          `json:"seat"`
	Text   string       `json:"text"`
	Kind   string       `json:"kind,omitempty"`
	Source *plain.Table `json:"source,omitempty"`
}

type result struct {
	Winners []int  `json:"winners,omitempty"`
	Text    string `json:"text,omitempty"`
}

type tick struct {
	Rate float64 `json:"rate"`
	Idle Value   `json:"idle,omitzero"`
}

// PackView returns a view as it is sent.
func PackView(v *match.View) *View {
	return &View{
		Seat: v.Seat, Seats: v.Seats, Turn: v.Turn, Spectator: v.Spectator, Phase: v.Phase, State: v.State, Info: v.Info,
		Counters: v.Counters, Prompt: (*prompt)(v.Prompt), Result: (*result)(v.Result), Undo: v.Undo, Paused: v.Paused,
		Tick:  tick{v.Tick.Rate, Value{v.Tick.Idle}},
		Zones: convert(v.Zones, func(z match.ZoneView) zone { return zone(z) }),
		Grids: convert(v.Grids, func(g world.Grid) grid { return grid{g.Name, g.Seat, g.Slots, g.Count, g.Grows} }),
		Actions: convert(v.Actions, func(a match.ActionView) action {
			return action{a.Name, a.Text, Value{a.Choice}, Value{a.Shown}, a.Pick, a.Open, a.Free}
		}),
	}
}

// Unpack returns the view that was packed.
func (v *View) Unpack() *match.View {
	return &match.View{
		Seat: v.Seat, Seats: v.Seats, Turn: v.Turn, Spectator: v.Spectator, Phase: v.Phase, State: v.State, Info: v.Info,
		Counters: v.Counters, Prompt: (*match.Prompt)(v.Prompt), Result: (*match.Result)(v.Result), Undo: v.Undo, Paused: v.Paused,
		Tick:  match.Tick{Rate: v.Tick.Rate, Idle: v.Tick.Idle.Value},
		Zones: convert(v.Zones, func(z zone) match.ZoneView { return match.ZoneView(z) }),
		Grids: convert(v.Grids, func(g grid) world.Grid {
			return world.Grid{GridSpec: world.GridSpec{Name: g.Name, Slots: g.Slots, Count: g.Count, Grows: g.Grows}, Seat: g.Seat}
		}),
		Actions: convert(v.Actions, func(a action) match.ActionView {
			return match.ActionView{
				Action: match.Action{Name: a.Name, Choice: a.Choice.Value},
				Text:   a.Text, Shown: a.Shown.Value, Pick: a.Pick, Open: a.Open, Free: a.Free,
			}
		}),
	}
}

func convert[From, To any](items []From, one func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, one(item))
	}
	return converted
}
