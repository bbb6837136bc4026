package server

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"iter"
	"slices"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/wire"
)

var errReplaced = &wire.Error{Code: wire.Replaced, Text: "the seat has been taken by another connection with its token"}

// seat is what a table knows of a person, beyond what it stores.
type seat struct {
	peer      *peer // nil while they are away
	awaySince time.Time
	gone      bool // they said goodbye, so have missed nothing
	standIn   bool

	screen
	since int // the revision at which their choices last changed
}

// peers gives each connection with its seat, or match.Spectator.
func (t *table) peers() iter.Seq2[*peer, int] {
	return func(yield func(*peer, int) bool) {
		for i, seat := range t.seats {
			if seat.peer != nil && !yield(seat.peer, i+1) {
				return
			}
		}
		for p := range t.spectators {
			if !yield(p, match.Spectator) {
				return
			}
		}
	}
}

// seatOf returns 0 for a spectator, or a connection that has been replaced.
func (t *table) seatOf(p *peer) int {
	return 1 + slices.IndexFunc(t.seats, func(s seat) bool { return s.peer == p })
}

func (t *table) isEmpty() bool {
	return len(t.spectators) == 0 && !slices.ContainsFunc(t.seats, func(s seat) bool { return s.peer != nil })
}

func (t *table) addPlayer(p *peer, name string) *wire.Error {
	if t.Started {
		return errNoRoom
	}
	number, token := len(t.People)+1, rand.Text()
	paused, err := t.match.View(number) // to fall back on, if the rules fail once the match starts
	if err != nil {
		return t.failed(err)
	}
	name = cmp.Or(name, fmt.Sprintf("Player %d", number))
	if t.People = append(t.People, person{Name: name, Token: hashOf(token)}); number == t.Room {
		t.begin()
	}
	if refused := t.save(); refused != nil {
		return refused
	}
	if t.seats = append(t.seats, seat{screen: screen{view: paused}}); number == 1 {
		t.openedAt = time.Now()
	}
	t.server.addToken(hashOf(token), t)
	t.announce("%s takes seat %d.", name, number)
	t.seat(p, number, token)
	return nil
}

func (t *table) rejoin(p *peer, token string) *wire.Error {
	number := 1 + slices.IndexFunc(t.People, func(p person) bool { return p.Token == hashOf(token) })
	if _, err := t.match.View(number); err != nil && t.seats[number-1].view == nil {
		return t.failed(err)
	}
	if old := t.seats[number-1].peer; old != nil {
		old.dismiss(errReplaced)
	} else {
		t.announce("%s is back.", t.People[number-1].Name)
	}
	t.seat(p, number, token)
	return nil
}

func (t *table) seat(p *peer, number int, token string) {
	s := &t.seats[number-1]
	s.peer, s.standIn, s.gone, s.sent = p, false, false, false
	p.send(wire.Message{Seated: &wire.Seated{Table: t.number, Seat: number, Token: token, Done: t.People[number-1].Done}})
	t.publish()
}

func (t *table) addSpectator(p *peer) *wire.Error {
	if len(t.spectators) >= t.server.config.Spectators {
		return &wire.Error{Code: wire.Full, Text: "the table has all the spectators that it can take"}
	}
	var first screen
	if err := t.refresh(match.Spectator, &first); err != nil {
		return t.failed(err)
	}
	t.spectators[p] = true
	p.send(wire.Message{Seated: &wire.Seated{Table: t.number}})
	p.send(t.update(&first, nil))
	return nil
}

func (t *table) leave(p *peer) {
	number := t.seatOf(p)
	if number == 0 && !t.spectators[p] {
		return
	}
	delete(t.spectators, p)
	if t.emptySince = time.Now(); number != 0 {
		s := &t.seats[number-1]
		s.peer, s.awaySince, s.gone = nil, time.Now(), p.polite.Load()
		t.announce("%s has left.", t.People[number-1].Name)
		t.publish()
	}
}

// begin starts the match, which is yet to be saved.
func (t *table) begin() {
	t.Started = true
	t.Revision++
	t.match.Pause(false)
}

// start ends the wait for players.
func (t *table) start() *wire.Error {
	if t.Started {
		return nil
	}
	t.begin()
	if refused := t.save(); refused != nil {
		return refused
	}
	t.announce("Bots take the empty seats.")
	t.publish()
	return nil
}

func (t *table) players() []wire.Player {
	players := make([]wire.Player, t.match.Seats())
	for i := range players {
		if players[i] = (wire.Player{Seat: i + 1, Status: t.statusOf(i + 1)}); i < len(t.People) {
			players[i].Name = t.People[i].Name
		}
	}
	return players
}

func (t *table) statusOf(number int) wire.Status {
	switch {
	case number > len(t.seats) && (t.Started || number > t.Room):
		return wire.Bot
	case number > len(t.seats):
		return wire.Empty
	case t.seats[number-1].peer != nil:
		return wire.Present
	case t.seats[number-1].standIn:
		return wire.StandIn
	}
	return wire.Away
}
