package world_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/engine/world"
)

var layout = world.Layout{
	Zones:    []world.ZoneSpec{{Name: "deck"}, {Name: "hand", PerSeat: true, Visible: world.VisibleToOwner}},
	Counters: []world.CounterSpec{{Name: "life", PerSeat: true, Start: 5, Max: 9}},
}

// change makes one random change of any sort.
func change(t *rapid.T, w *world.World) {
	n := rapid.IntRange(-1, 10).Draw(t, "n")
	data := plain.Record("n", float64(n))
	zone := rapid.SampledFrom(append(slices.Clone(w.Zones()), nil)).Draw(t, "zone")
	changes := []func(){
		func() { w.Spawn(zone, world.Body{Kind: "card", Definition: "m:\"x", Properties: data, Config: data}) },
		func() { w.SetState(data) },
		func() { w.SetTurn(w.Turn()%2 + 1) },
		func() { w.SetPhase(plain.Format(data)) },
		func() { _, _ = w.SetCounter("life", w.Turn(), float64(n)) },
		func() { w.Draw(plain.Format(data), func(s *random.Stream) { s.Uint64() }) },
	}
	if w.Count() > 0 {
		object := rapid.SampledFrom(w.Objects()).Draw(t, "object")
		changes = append(changes,
			func() { w.Destroy(object) },
			func() { _ = w.Move(object, zone, n) },
			func() { w.SetProperty(object, "face", data) },
			func() { w.SetProperty(object, "n", nil) },
			func() { w.SetObjectState(object, data) },
			func() { w.SetTokens(object, "rust", n) },
			func() {
				if zone != nil {
					_ = w.Arrange(zone, rapid.Permutation(zone.Objects()).Draw(t, "order"))
				}
			})
	}
	changes[rapid.IntRange(0, len(changes)-1).Draw(t, "change")]()
}

func changeOften(t *rapid.T, w *world.World) {
	for range rapid.IntRange(0, 25).Draw(t, "changes") {
		change(t, w)
	}
}

func encode(t rapid.TB, w *world.World) string {
	encoded, err := json.Marshal(w.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	for _, zone := range w.Zones() {
		for i, object := range zone.Objects() {
			if object.Zone() != zone || object.Position() != i+1 {
				t.Fatalf("object %d is at %d of %s, but says %d", object.ID(), i+1, zone.Name(), object.Position())
			}
		}
	}
	return string(encoded)
}

func TestRollbackUndoesAnyChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := world.New(layout, 2, "seed")
		changeOften(t, w)
		w.Commit()
		committed := encode(t, w)
		changeOften(t, w)
		mark, marked := w.Mark(), encode(t, w)
		changeOften(t, w)

		if w.Rollback(mark); encode(t, w) != marked {
			t.Fatalf("at the mark: got %s, want %s", encode(t, w), marked)
		}
		if w.Rollback(0); encode(t, w) != committed {
			t.Fatalf("at the commit: got %s, want %s", encode(t, w), committed)
		}
	})
}

func TestAnyWorldDecodesToItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := world.New(layout, 2, "seed")
		changeOften(t, w)
		var snapshot world.Snapshot
		if err := json.Unmarshal([]byte(encode(t, w)), &snapshot); err != nil {
			t.Fatal(err)
		}
		restored, err := world.Restore(layout, snapshot)
		if err != nil || encode(t, restored) != encode(t, w) {
			t.Fatalf("%s did not come back: %v", encode(t, w), err)
		}
	})
}

func TestRestoreWillNotLoseAnObject(t *testing.T) {
	w := world.New(layout, 2, "seed")
	w.Spawn(w.Zones()[0], world.Body{})
	_, err := world.Restore(world.Layout{Zones: []world.ZoneSpec{{Name: "decks"}}}, w.Snapshot())
	if err == nil || !strings.Contains(err.Error(), `unknown zone "deck" (did you mean "decks"?)`) {
		t.Errorf("got %v", err)
	}
}
