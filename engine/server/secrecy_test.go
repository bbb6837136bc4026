package server_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hotdeck/engine/client"
	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/wire"
)

// recording is a table whose every seat is a raw connection, and its spectator, who comes last.
type recording struct {
	*site
	viewers []*raw
}

func record(t *testing.T, mod string, seats int) recording {
	r := recording{site: serve(t, func(s *site) {
		s.mod, s.options.Match.Seed, s.options.Bot, s.options.Rate = mod, "the-secret-seed", "random", 1e6
	})}
	spectator := r.sit(`{"spectate":true}`)
	for range seats {
		r.viewers = append(r.viewers, r.sit(`{}`))
	}
	r.viewers = append(r.viewers, spectator)
	return r
}

// play has the server's bot finish the match. After each action or answer, check gets the true state from the server's disk, and
// all that each viewer was sent since the last call. No seed, stream or private key of the state may be in that.
func (r recording) play(check func(truth storedTable, heard []string)) {
	for {
		truth := r.stored("table-1.json")
		for _, viewer := range r.viewers {
			viewer.catchUp(truth.Revision)
		}
		check(truth, r.takeHeard(truth))
		if r.viewers[0].update.View.Result != nil {
			return
		}
		if !slices.ContainsFunc(r.viewers, func(v *raw) bool { return v.update.View.Actions != nil && v.ask(`"auto":true`).Error == nil }) {
			r.Fatalf("nobody can act; the server said:\n%s", r.logged())
		}
	}
}

func (r recording) takeHeard(truth storedTable) (heard []string) {
	world := truth.Match.World
	for i, viewer := range r.viewers {
		secrets := []string{world.Seed}
		for _, stream := range world.Streams {
			secrets = append(secrets, strings.Trim(string(stream), `"`))
		}
		for key, value := range world.State {
			view := viewer.update.View
			if text, _ := value.(string); len(text) > 8 && view.State.Get(key) == nil && view.Result == nil {
				secrets = append(secrets, text)
			}
		}
		heard = append(heard, viewer.heard.String())
		viewer.heard.Reset()
		r.wantNone(i+1, heard[i], secrets...)
	}
	return heard
}

func (r recording) wantNone(viewer int, heard string, secrets ...string) {
	r.Helper()
	for _, secret := range secrets {
		if at := strings.Index(heard, secret); at >= 0 {
			r.Fatalf("viewer %d was sent %s, in ...%s...", viewer, secret, heard[max(0, at-300):min(len(heard), at+300)])
		}
	}
}

func TestNobodyIsSentAHiddenCardOfDuel(t *testing.T) {
	t.Parallel()
	r := record(t, "duel", 2)
	known, sought, ownFound := []map[string]bool{{}, {}, {}}, 0, 0
	r.play(func(truth storedTable, heard []string) {
		for i, viewer := range r.viewers {
			for _, mark := range shownMidAction(viewer.update.View.Unpack(), i+1) {
				known[i][mark] = true
			}
			var hidden []string
			for _, card := range truth.Match.World.Objects {
				for _, mark := range marksOf(card.ID, card.Definition) {
					if !maySee(i+1, card.Zone, card.Seat) && !card.Pose.Viewers.Has(i+1) {
						hidden = append(hidden, mark)
					} else if known[i][mark] = true; card.Zone == "hand" && strings.Contains(heard[i], mark) {
						ownFound++
					}
				}
			}
			hidden = slices.DeleteFunc(hidden, func(mark string) bool { return known[i][mark] })
			r.wantNone(i+1, heard[i], hidden...)
			sought += len(hidden)
		}
	})
	if sought < 1000 || ownFound < 100 {
		t.Errorf("the search is too weak: it sought %d marks of hidden cards, and found those of a seat's own %d times", sought, ownFound)
	}
}

// marksOf returns what gives a card of duel away in a message.
func marksOf(id any, definition string) []string {
	return []string{fmt.Sprintf(`"id":%v,`, id), `"` + definition + `"`}
}

func maySee(seat int, zone string, owner int) bool {
	return zone != "deck" && (zone != "hand" || owner == seat)
}

// shownMidAction returns the marks of what a half-done action rightly shows a seat, as the disk has only the state before it:
// a card that is being played, those that the seat looks through, and definitions that it is offered.
func shownMidAction(view *match.View, seat int) (marks []string) {
	if view.Prompt == nil {
		return nil
	}
	for _, zone := range view.Zones {
		for _, card := range zone.Cards {
			if maySee(seat, zone.Name, zone.Seat) || view.Prompt.Seat == seat && card.Get("viewed") == true {
				marks = append(marks, marksOf(card.Get("id"), card.Text("definition"))...)
			}
		}
	}
	for _, action := range view.Actions {
		if offered, ok := action.Shown.(*plain.Table); ok && offered.Get("id") == nil {
			marks = append(marks, marksOf(nil, offered.Text("definition"))...)
		}
	}
	return marks
}

func TestNobodyIsSentAHiddenCardOfDouDizhu(t *testing.T) {
	t.Parallel()
	r := record(t, "doudizhu", 3)
	anyCard := regexp.MustCompile(`"([2-9TJQKA][shcd]|[BR]\*)"`)
	holder, shown, found := map[string]int{}, map[string]bool{}, 0
	r.play(func(_ storedTable, heard []string) {
		phase, held := r.viewers[0].update.View.Phase, map[string]int{}
		for i, seat := range r.viewers[:3] {
			for _, card := range seat.update.View.Info.Get("hand").(*plain.Table).Items() {
				held[card.(string)] = i + 1
			}
		}
		for i := 0; phase != "over" && i < len(heard); i++ { // at the end, all hands are shown
			for _, mention := range anyCard.FindAllStringSubmatch(heard[i], -1) {
				card := mention[1]
				// Once there is a landlord, a card that enters a hand is a bottom card, and one that leaves has been played.
				shown[card] = shown[card] || phase == "playing" && holder[card] != held[card]
				if found++; held[card] != i+1 && !shown[card] {
					r.wantNone(i+1, heard[i], mention[0])
				}
			}
			for other, seat := range r.viewers[:3] {
				if _, hand, _ := strings.Cut(seat.update.View.Info.Text("summary"), "Your hand: "); other != i && len(hand) > 8 {
					r.wantNone(i+1, heard[i], hand)
				}
			}
		}
		holder = held
	})
	if found < 500 {
		t.Errorf("the search is too weak: it met only %d cards", found)
	}
}

func TestOnlyTheServerHearsWhatAFaultSays(t *testing.T) {
	t.Parallel()
	s := serve(t, solo)
	ann := s.sit(`{}`)
	for _, request := range []string{`"query":{"name":"fail"}`, `"act":{"name":"fail","revision":1}`} {
		wantCode(t, ann.ask(request).Error, wire.RulesFailed)
	}
	if s.awaitLog("no Secret 5"); strings.Contains(ann.heard.String(), "Secret 5") {
		t.Errorf("the top of the deck was sent: %s", ann.heard.String())
	}
}

func TestEachTableHasALongSeedOfItsOwn(t *testing.T) {
	t.Parallel()
	s := serve(t, solo)
	s.join(client.Options{})
	s.join(client.Options{})
	first, second := s.stored("table-1.json").Match.World.Seed, s.stored("table-2.json").Match.World.Seed
	if len(first) < 26 || first == second {
		t.Errorf("the seeds are %q and %q", first, second)
	}
}
