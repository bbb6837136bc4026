package main

import (
	"strings"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

var (
	wolf = plain.Record("id", 7.0, "name", "Grey Wolf", "zone", "board", "seat", 1.0, "position", 1.0,
		"rotation", 90.0, "grid", "front", "slot", 2.0, "tokens", plain.Record("wound", 2.0))
	trap = plain.Record("hidden", true, "face_down", true, "zone", "board", "seat", 2.0, "position", 1.0,
		"host", wolf.Only([]string{"zone", "seat", "position"}))
)

func promptView(kind string, answers ...match.ActionView) *match.View {
	for _, name := range []string{"decline", "cancel"} {
		answers = append(answers, match.ActionView{Action: match.Action{Name: name}, Text: name})
	}
	return &match.View{Seat: 1, Seats: 2, Turn: 1, Prompt: &match.Prompt{Seat: 1, Text: "Well?", Kind: kind, Source: wolf}, Actions: answers}
}

func listing(kind string, choices ...plain.Value) *match.View {
	var answers []match.ActionView
	for _, choice := range choices {
		answers = append(answers, match.ActionView{Action: match.Action{Name: "answer", Choice: choice}, Text: match.Label(choice), Shown: choice})
	}
	return promptView(kind, answers...)
}

func picking(least, most float64) *match.View {
	pick := plain.Record("min", least, "max", most, "cards", plain.List(trap, wolf))
	return promptView("select", match.ActionView{Action: match.Action{Name: "answer"}, Pick: pick})
}

func TestEachKindOfPromptIsShownAndAnswered(t *testing.T) {
	imp := plain.Record("name", "Imp", "text", "Bites.")
	for _, c := range []struct {
		view  *match.View
		shows string
		typed map[string]string
	}{
		{listing("confirm", "Yes", "No"), "Grey Wolf: Well?\n  1) Yes", map[string]string{"y": "answer Yes", "no": "answer No", "2": "answer No"}},
		{listing("number", 2.0, 3.0, 4.0), "Type a number: 2 to 4; or decline; or cancel", map[string]string{
			"2": "answer 2", "answer 4": "answer 4", "1": `"1" is not one of the numbers: 2 to 4`, "Cancel": "cancel nil",
		}},
		{listing("choice", "Gold", imp), "2) Imp: Bites.", map[string]string{"imp": "answer {name = Imp, text = Bites.}", "3": "decline nil"}},
		{listing("target", wolf, trap), "2) a hidden card (board of seat 2 [1])", map[string]string{"decline": "decline nil"}},
		{picking(1, 2), "Type 1 to 2 of them", map[string]string{
			"2 1": "answer {7, {position = 1, seat = 2, zone = board}}", "grey wolf": "answer {grey wolf}", "3": "there is no card 3",
		}},
		{picking(0, 0), "Type ok", map[string]string{"ok": "answer {}"}},
	} {
		if shown := wordView(c.view, nil); !strings.Contains(shown, c.shows) {
			t.Errorf("got\n%s\nwant it to show %q", shown, c.shows)
		}
		for typed, want := range c.typed {
			action, err := parseAction(c.view, typed)
			got := action.Name + " " + plain.Format(action.Choice)
			if err != nil {
				got = err.Error()
			}
			if got != want {
				t.Errorf("%q at a %s prompt: got %s, want %s", typed, c.view.Prompt.Kind, got, want)
			}
		}
	}
}

func TestTheBoardShowsHowCardsLie(t *testing.T) {
	got := wordView(&match.View{
		Seat: 1, Info: plain.Record("summary", "Round 1"),
		Zones: []match.ZoneView{{Name: "board", Seat: 1, Cards: []*plain.Table{wolf}}, {Name: "board", Seat: 2, Cards: []*plain.Table{trap}}},
		Grids: []world.Grid{{GridSpec: world.GridSpec{Name: "front", Slots: 2, Count: 2}, Seat: 1}},
	}, nil)
	want := `Round 1
board:  [1] Grey Wolf (turned 90 degrees, front slot 2, wound x2)
board of seat 2:  [1] a hidden card (face down, attached to board [1])
front slots: [ ] [Grey Wolf] | [ ] [ ]`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
