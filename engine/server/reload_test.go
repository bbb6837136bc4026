package server_test

import (
	"slices"
	"strings"
	"testing"

	"hotdeck/engine/client"
	"hotdeck/engine/wire"
)

func TestASaveReloadsEveryTable(t *testing.T) {
	t.Parallel()
	s := serve(t, solo, editable)
	guests := []*guest{s.join(client.Options{}), s.join(client.Options{})}
	s.edit("STEP = 1", "STEP = 5")
	for _, g := range guests {
		g.awaitNotice("reloaded")
		g.do("add", nil)
		if g.awaitTotal(10); !slices.Contains(namesOf(g.Events()), "reloaded") {
			t.Error("no event told of it")
		}
	}

	s.edit("STEP = 5", "STEP = = 7")
	s.awaitLog("Nothing was reloaded")
	s.awaitLog("game.lua:2")
	guests[0].do("add", nil)
	guests[0].awaitTotal(20)
	s.wantTurnedAway(client.Options{}, wire.RulesFailed)

	s.edit("= = 7", "= 7")
	guests[1].awaitNotice("reloaded")
	for g, total := range map[*guest]float64{guests[1]: 24, s.join(client.Options{}): 14} {
		g.do("add", nil)
		g.awaitTotal(total)
	}
}

func TestAnEditThatDoesNotFitATableLeavesItPlaying(t *testing.T) {
	t.Parallel()
	s := serve(t, solo, editable)
	ann := s.join(client.Options{})
	s.edit(`left = #game:zone("deck")`, `left = #game:zone("dock")`)
	s.awaitLog("Table 1: not reloaded")
	ann.do("add", nil)
	ann.awaitTotal(2)
}

func TestBotsThatTheRulesFailWaitForAFix(t *testing.T) {
	t.Parallel()
	s := serve(t, solo, editable, func(s *site) { s.edit(`game:end_turn()`, `game:end_turn() assert(seat == 1, "Secret")`) })
	ann := s.sit(`{}`)
	ann.ask(`"auto":true`)
	ann.until(func(m wire.Message) bool { return m.Notice != nil && m.Notice.Trouble })
	s.awaitLog("Secret")
	s.edit(`assert(seat == 1, "Secret")`, ``)
	ann.until(func(wire.Message) bool { return ann.update.View.Counters[0].Value == 2 })
	if strings.Contains(ann.heard.String(), "game.lua") {
		t.Errorf("the fault was sent: %s", ann.heard.String())
	}
}

func TestASeatWhoseBotFailsPlaysAtRandom(t *testing.T) {
	t.Parallel()
	for _, choose := range []string{`error("oops")`, `return "subtract"`} {
		s := serve(t, solo, editable, func(s *site) {
			s.edit("return rules", `bot { id = "smart", choose = function() `+choose+" end }\nreturn rules")
		})
		ann := s.join(client.Options{})
		s.must(ann.Auto(s.context()))
		ann.awaitTotal(2)
		s.awaitLog("played at random")
	}
}

func TestASeatWhoseViewFailsKeepsItsLastUntilAFix(t *testing.T) {
	t.Parallel()
	const broken = `when = function() error("oops") end, `
	s := serve(t, solo, editable, func(s *site) { s.edit(`name = "add", `, `name = "add", `+broken) })
	ann := s.join(client.Options{})
	wantCode(t, ann.try("add", nil), wire.RulesFailed)
	s.edit(broken, "")
	ann.await("her actions", func(s client.State) bool { return s.View.Actions != nil })
	ann.do("add", nil)
}
