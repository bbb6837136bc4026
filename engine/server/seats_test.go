package server_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hotdeck/engine/client"
	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/wire"
)

func TestATableWaitsForItsPeopleAndThenPlays(t *testing.T) {
	t.Parallel()
	s := serve(t, goal("2"))
	ann := s.join(client.Options{Name: "Ann"})
	if state := ann.State(); !state.Waiting || !state.View.Paused || state.View.Actions != nil || state.Players[1].Status != wire.Empty {
		t.Fatalf("before the second player: %+v, %+v", state, state.View)
	}
	wantRefusal(t, ann.try("add", nil), "waiting for players")

	bob := s.join(client.Options{})
	ann.awaitStart()
	want := []wire.Player{{Seat: 1, Name: "Ann", Status: wire.Present}, {Seat: 2, Name: "Player 2", Status: wire.Present}}
	if diff := cmp.Diff(want, ann.State().Players); diff != "" {
		t.Error(diff)
	}
	ann.do("add", nil)
	bob.awaitTotal(1)
	bob.do("add", nil)
	if result := bob.State().View.Result; result == nil || !slices.Equal(result.Winners, []int{1}) {
		t.Errorf("the result is %+v", result)
	}
}

func TestAPlayerWhoLacksAModTakesNoSeat(t *testing.T) {
	t.Parallel()
	s, lacking := serve(t), errors.New("you lack it")
	_, err := s.dial(s.Invitation(), client.Options{Accept: func(welcome wire.Welcome) error {
		want := wire.Welcome{Protocol: wire.Version, Game: "tally", Mods: []match.Mod{{ID: "tally", Version: "1.2.0"}}}
		if diff := cmp.Diff(want, welcome); diff != "" {
			t.Error(diff)
		}
		return lacking
	}})
	if next := s.join(client.Options{}).State(); !errors.Is(err, lacking) || next.Seat != 1 {
		t.Errorf("got %v, and the next player has seat %d", err, next.Seat)
	}
}

func TestBotsFillTheEmptySeats(t *testing.T) {
	t.Parallel()
	for when, option := range map[string]option{
		"the people have come": solo,
		"the wait is over":     func(s *site) { s.options.Wait = time.Millisecond },
		"a player asks":        func(*site) {},
	} {
		t.Run(when, func(t *testing.T) {
			s := serve(t, option)
			ann := s.join(client.Options{})
			if when == "a player asks" {
				s.must(ann.Start(s.context()))
			}
			ann.awaitStatus(2, wire.Bot)
			ann.do("add", nil)
			ann.awaitTotal(2)
		})
	}
}

func TestABotPausesBeforeItActs(t *testing.T) {
	t.Parallel()
	const delay = 100 * time.Millisecond
	ann := serve(t, solo, func(s *site) { s.options.BotDelay = delay }).join(client.Options{})
	began := time.Now()
	ann.do("add", nil)
	if ann.awaitTotal(2); time.Since(began) < delay {
		t.Errorf("it acted after %v", time.Since(began))
	}
}

func TestLaterPlayersGetAFurtherTableUpToTheLimit(t *testing.T) {
	t.Parallel()
	s := serve(t, solo, func(s *site) { s.options.Tables = 2 })
	first, second := s.join(client.Options{}), s.join(client.Options{})
	first.do("add", nil)
	if second.wantTotal(0); second.State().Table != 2 || second.State().Seat != 1 {
		t.Errorf("the second player is at %+v", second.State())
	}
	s.wantTurnedAway(client.Options{}, wire.Full)
}

func TestABotStandsInAndHandsBack(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *site) { s.options.StandIn = time.Millisecond })
	ann, bob := s.pair()
	bob.Close()
	ann.awaitStatus(2, wire.StandIn)
	ann.do("add", nil)
	ann.awaitTotal(2)

	bob = s.join(client.Options{Token: " " + strings.ToLower(bob.State().Token) + "\r\n"})
	if missed := namesOf(bob.Events()); !slices.Equal(missed, []string{"added", "added", "whisper"}) {
		t.Errorf("the events that he missed are %v", missed)
	}
	ann.do("add", nil)
	bob.awaitTotal(3)
	bob.do("add", nil)
	bob.wantTotal(4)
}

func namesOf(events []*plain.Table) (names []string) {
	for _, event := range events {
		names = append(names, event.Text("name"))
	}
	return names
}

func TestATokenTakesTheSeatFromItsFirstConnection(t *testing.T) {
	t.Parallel()
	s := serve(t)
	ann, _ := s.pair()
	ann.do("fidget", nil)
	again := s.join(client.Options{Token: ann.State().Token})
	ann.awaitEnd(wire.Replaced)
	again.do("add", nil) // its first request, but not the seat's
	again.wantTotal(1)
	s.wantTurnedAway(client.Options{Token: strings.Repeat("A", 26)}, wire.UnknownToken)
}

func TestNamesStayText(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.join(client.Options{Name: "\x1b[2J小明\r\n\u202e" + strings.Repeat("x", 100)})
	want := "[2J小明 " + strings.Repeat("x", 18)
	if got := s.join(client.Options{}).State().Players[0].Name; got != want || !strings.Contains(s.logged(), want+" takes seat 1") {
		t.Errorf("got %q, want %q; the server said %q", got, want, s.logged())
	}
}

func TestASpectatorOnlyWatches(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *site) { s.options.Spectators = 1 })
	watcher := s.join(client.Options{Spectate: true})
	ann, _ := s.pair()
	ann.do("bury", nil)
	ann.do("add", nil)
	watcher.awaitTotal(1)

	state, events := watcher.Take()
	view := state.View
	if !view.Spectator || view.Seat != 1 || state.Seat != 0 || state.Token != "" || view.Actions != nil || plain.Format(view.Info) != "{left = 7}" {
		t.Errorf("got %+v, %+v", state, view)
	}
	var seen []string
	for _, event := range events[len(events)-3:] {
		seen = append(seen, event.Text("name")+" "+match.Label(event.Get("card")))
	}
	if want := []string{"moved Open", "moved a hidden card", "added nil"}; !slices.Equal(seen, want) {
		t.Errorf("the last events are %q, want %q", seen, want)
	}
	_, err := watcher.Query(s.context(), "echo", nil)
	for _, err := range []error{err, watcher.try("fidget", nil), watcher.Auto(s.context()), watcher.Start(s.context())} {
		wantRefusal(t, err, "only watch")
	}
	s.wantTurnedAway(client.Options{Spectate: true}, wire.Full)
	s.wantTurnedAway(client.Options{Spectate: true, Table: 7}, wire.NoTable)
}

func TestTablesAreFreed(t *testing.T) {
	t.Parallel()
	for when, play := range map[string]func(*guest){
		"finished":  func(ann *guest) { ann.do("add", nil) },
		"abandoned": func(*guest) {},
	} {
		t.Run(when, func(t *testing.T) {
			s := serve(t, solo, goal("1"), func(s *site) {
				if s.options.Tables, s.options.Linger = 1, time.Hour; when == "abandoned" {
					s.options.Abandon = time.Millisecond
				}
			})
			ann := s.join(client.Options{})
			play(ann)
			ann.Close()
			s.await("room for a table", func() bool {
				_, err := s.dial(s.Invitation(), client.Options{})
				return err == nil
			})
			if s.wantTurnedAway(client.Options{Token: ann.State().Token}, wire.UnknownToken); s.has("table-1.json") {
				t.Error("its file is still there")
			}
		})
	}
}
