package wire_test

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/wire"
	"hotdeck/engine/world"
)

func TestEveryPartOfAViewArrives(t *testing.T) {
	card := plain.Record("id", 7.0, "name", "$even")
	sent := &match.View{
		Seat: 1, Seats: 2, Turn: 2, Spectator: true, Phase: "play", Undo: true, Paused: true,
		State: plain.Record("far", math.Inf(1)), Info: plain.Record("bytes", "\xff"),
		Counters: []world.Counter{{Name: "mana", Seat: 1, Value: 0.5}},
		Zones:    []match.ZoneView{{Name: "hand", Seat: 1, Cards: []*plain.Table{card}}, {Name: "pile"}},
		Grids:    []world.Grid{{GridSpec: world.GridSpec{Name: "field", Slots: 2, Count: 3, Grows: true}, Seat: 2}},
		Actions: []match.ActionView{
			{Action: match.Action{Name: "play", Choice: 7.0}, Text: "Play", Shown: card, Pick: plain.Record("min", 1.0), Open: true, Free: true},
			{Action: match.Action{Name: "answer", Choice: false}, Shown: false},
		},
		Prompt: &match.Prompt{Seat: 1, Text: "Sure?", Kind: "confirm", Source: card},
		Result: &match.Result{Winners: []int{2}, Text: "Over"},
		Tick:   match.Tick{Rate: 60, Idle: "none"},
	}
	for field, value := range reflect.ValueOf(*sent).Fields() {
		if value.IsZero() {
			t.Errorf("View.%s is new: send it, and set it here", field.Name)
		}
	}
	text, err := json.Marshal(wire.PackView(sent))
	var got wire.View
	if err == nil {
		err = json.Unmarshal(text, &got)
	}
	if diff := cmp.Diff(sent, got.Unpack(), cmp.Comparer(func(a, b *plain.Table) bool { return plain.Equal(a, b) })); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestAnyChoiceIsRefusedOrCanBeStored(t *testing.T) {
	pieces := []string{"[", "]", "{", "}", ",", "null", "1", "false", `"a":`, `"$n1":`, `"$nNaN"`, `"$r1"`, `"$x"`, "[null,1]", `{"a":null}`, "1e999"}
	rapid.Check(t, func(t *rapid.T) {
		choice := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 4).Draw(t, "choice"), "")
		request, err := wire.ParseRequest([]byte(`{"id":1,"act":{"name":"a","choice":[` + choice + `]}}`))
		if err != nil {
			return
		}
		if stored := plain.AppendJSON(nil, request.Act.Choice.Value); !json.Valid(stored) {
			t.Errorf("it is stored as %s", stored)
		}
	})
}

func TestACleanNameIsOneShortPrintableLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := wire.CleanName(rapid.String().Draw(t, "name") + "\xff\n\t\x1b")
		if report.Printable(name) != name || strings.ContainsAny(name, "\n\t") || utf8.RuneCountInString(name) > wire.MaxName {
			t.Errorf("got %q", name)
		}
	})
}
