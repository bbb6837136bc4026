package server

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hotdeck/engine/wire"
)

var (
	errUnknownToken = &wire.Error{Code: wire.UnknownToken, Text: "no seat has that token: its table may have been cleared"}
	errFull         = &wire.Error{Code: wire.Full, Text: "every table is in use: try again later"}
	errNoTable      = &wire.Error{Code: wire.NoTable, Text: "there is no such table to watch"}
	// errNoRoom is between a table and the lobby, which tries another.
	errNoRoom = &wire.Error{Code: wire.Full, Text: "the table has no empty seat"}
)

// place finds the peer a table, and has that table take it in.
func (s *Server) place(p *peer, sit wire.Sit) (t *table, refused *wire.Error) {
	switch token := strings.ToUpper(strings.TrimSpace(sit.Token)); {
	case sit.Spectate && token != "":
		refused = malformed("a spectator has no token")
	case token != "":
		t = s.tableOfToken(hashOf(token))
		refused = t.try(errUnknownToken, func() *wire.Error { return t.rejoin(p, token) })
	case sit.Spectate:
		if t, refused = s.tableToWatch(sit.Table); refused == nil {
			refused = t.try(errNoTable, func() *wire.Error { return t.addSpectator(p) })
		}
	default:
		t, refused = s.giveSeat(p, wire.CleanName(sit.Name))
	}
	switch {
	case refused == nil:
		return t, nil
	case s.isStopping(): // and so has no tables, though they will be back
		return nil, errStopping
	}
	return nil, refused
}

func (s *Server) giveSeat(p *peer, name string) (*table, *wire.Error) {
	s.seating.Lock()
	defer s.seating.Unlock()
	for {
		t, isNew, refused := s.openTable()
		if refused == nil {
			refused = t.try(errNoRoom, func() *wire.Error { return t.addPlayer(p, name) })
		}
		if refused != errNoRoom || isNew { // else it has started or closed just now
			return t, refused
		}
	}
}

func (s *Server) tableToWatch(number int) (*table, *wire.Error) {
	if t := s.newest(func(t *table) bool { return t.number == number || number == 0 && t.is(playing) }); t != nil || number != 0 {
		return t, nil
	}
	s.seating.Lock()
	defer s.seating.Unlock()
	t, _, refused := s.openTable()
	return t, refused
}

// openTable returns the table that waits for players, and sets one up if none does.
func (s *Server) openTable() (_ *table, isNew bool, _ *wire.Error) {
	if t := s.newest(func(t *table) bool { return t.is(waiting) }); t != nil {
		return t, false, nil
	}
	s.mu.Lock()
	full, number := len(s.tables) >= s.config.Tables, s.lastNumber+1
	s.mu.Unlock()
	if full {
		return nil, false, errFull
	}
	t, err := s.newTable(number)
	if err != nil {
		s.logf("No table can be set up: %v", err)
		return nil, false, errRulesFailed
	}
	s.add(t)
	return t, true, nil
}

func (s *Server) newest(wanted func(*table) bool) *table {
	s.mu.Lock()
	defer s.mu.Unlock()
	tables := slices.DeleteFunc(slices.Collect(maps.Values(s.tables)), func(t *table) bool { return !wanted(t) })
	if len(tables) == 0 {
		return nil
	}
	return slices.MaxFunc(tables, func(a, b *table) int { return cmp.Compare(a.number, b.number) })
}

func (s *Server) tableOfToken(token tokenHash) *table {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tokens[token]
}

func (s *Server) addToken(token tokenHash, t *table) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tokens[token] = t
}

// add puts a table in play, after which only its own goroutine may touch it.
func (s *Server) add(t *table) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tables[t.number], s.lastNumber = t, max(s.lastNumber, t.number)
	for _, person := range t.People {
		s.tokens[person.Token] = t
	}
	s.workers.Go(t.run)
}

func (s *Server) remove(t *table) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.tables, t.number)
	maps.DeleteFunc(s.tokens, func(_ tokenHash, at *table) bool { return at == t })
}
