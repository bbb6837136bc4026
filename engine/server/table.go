package server

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/random"
	"hotdeck/engine/wire"
)

// stage is how far a table has got, for the lobby to see.
type stage int32

const (
	waiting stage = iota
	playing
	finished
	closed
)

var errClosed = &wire.Error{Code: wire.Closed, Text: "the table has been cleared"}

// table is one match and who is at it. Apart from its channels, its number and its stage, it belongs to the goroutine of run.
type table struct {
	server *Server
	number int
	stage  atomic.Int32
	jobs   chan func()
	edited chan struct{}
	ended  chan struct{}

	record        // as it is now, but for the match
	saved  record // as it is on the disk
	game   Game
	match  *match.Match

	seats      []seat // one for each of People
	spectators map[*peer]bool
	public     screen

	clock
	lastTrouble string // so that the log does not repeat itself
}

func (s *Server) blankTable(number int) (*table, error) {
	game, err := s.host.Load()
	return &table{
		server: s, number: number, game: game, spectators: map[*peer]bool{}, clock: clock{emptySince: time.Now()},
		jobs: make(chan func()), edited: make(chan struct{}, 1), ended: make(chan struct{}),
	}, err
}

func (s *Server) newTable(number int) (*table, error) {
	t, err := s.blankTable(number)
	if err != nil {
		return nil, err
	}
	t.Format, t.Room = tableFormat.Version, s.config.People
	if t.match, err = t.game.NewMatch(t.audience()); err == nil {
		t.Room, t.Dice = min(t.Room, t.match.Seats()), random.New(t.match.Seed(), "bots")
		t.match.Pause(true)
		t.saved, err = t.snapshot()
	}
	if err != nil {
		t.game.Close()
		return nil, err
	}
	return t, nil
}

func (t *table) audience() []int {
	audience := []int{match.Spectator}
	for seat := 1; seat <= t.Room; seat++ {
		audience = append(audience, seat)
	}
	return audience
}

func (t *table) is(s stage) bool { return stage(t.stage.Load()) == s }

func (t *table) noteStage() {
	switch {
	case t.is(closed) || !t.Started:
	case t.match.Result() == nil:
		t.stage.Store(int32(playing))
	case !t.is(finished):
		t.stage.Store(int32(finished))
		t.finishedAt = time.Now()
		t.logf("the match is over")
	}
}

// do runs a job on the table's goroutine and waits for it. A table that has ended does nothing.
func (t *table) do(job func()) {
	done := make(chan struct{})
	select {
	case t.jobs <- func() { job(); close(done) }:
	case <-t.ended:
		return
	}
	select {
	case <-done:
	case <-t.ended:
	}
}

// try is do for a job that may refuse, at a table that may be nil. With no table, the refusal is gone.
func (t *table) try(gone *wire.Error, job func() *wire.Error) *wire.Error {
	refused := gone
	if t != nil {
		t.do(func() { refused = job() })
	}
	return refused
}

func (t *table) run() {
	defer t.end()
	signal(t.edited) // in case a file was saved while its rules were loading
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	for !t.is(closed) {
		select {
		case job := <-t.jobs:
			job()
		case <-t.edited:
			t.reload()
		case <-alarm.C:
		case <-t.server.stopping:
			t.saveTicks()
			return
		}
		alarm.Reset(time.Until(t.tend()))
	}
}

// end lets go of the table. After a panic its file stays, for the next run of the server.
func (t *table) end() {
	if failure := recover(); failure != nil {
		t.logf("stopped by a fault in the runner: %v\n%s", failure, debug.Stack())
	}
	why := errClosed
	if t.server.isStopping() {
		why = errStopping
	}
	t.stage.Store(int32(closed))
	t.server.remove(t)
	for p := range t.peers() {
		p.dismiss(why)
	}
	t.game.Close()
	close(t.ended)
}

func (t *table) logf(format string, args ...any) {
	t.server.logf("Table %d: %s", t.number, fmt.Sprintf(format, args...))
}
