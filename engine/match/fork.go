package match

import (
	"errors"
	"slices"
	"strconv"

	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/engine/world"
)

// maxDeals is how many deals Fork tries for one that leads to the open prompt.
const maxDeals = 100

// Redealer is a Referee that can deal again what only the rules know to be hidden.
type Redealer interface {
	// Redeal replaces whatever in the game's own state the seat does not know.
	Redeal(seat int) error
}

// sighting is an object that some seats saw before the action in progress moved it.
type sighting struct {
	id    plain.Ref
	seats world.Seats
}

// loan lets a fork's waiting action repeat the draws that the real one made, up to the question that it stopped at.
type loan struct {
	dice    world.Dice
	answers int // how many it had by then
}

// Copy returns a match in the same state, for a search. It is muted, and keeps no events, history or trace.
func (m *Match) Copy() (*Match, error) {
	base, err := m.committed()
	if err != nil {
		return nil, err
	}
	copied, err := m.branch(base)
	if err == nil && m.waiting != nil {
		err = copied.run(m.waiting)
	}
	return copied, err
}

// Fork returns a Copy in which what a seat cannot see is dealt again, and the seed is replaced, both from stream.
// It depends on nothing that the seat does not know, but for the game's private state, which is a Redealer's job.
func (m *Match) Fork(seat int, stream *random.Stream) (*Match, error) {
	if err := m.checkSeat(seat); err != nil {
		return nil, err
	}
	base, err := m.committed()
	if err != nil {
		return nil, err
	}
	unseen := m.unseenBy(seat, base)
	for range maxDeals {
		dealt := unseen.Deal(strconv.FormatUint(stream.Uint64(), 36))
		fork, err := m.branch(&dealt)
		if err == nil {
			err = fork.redeal(seat, m.waiting)
		}
		if err != nil || m.waiting == nil {
			return fork, err
		}
		if fork.resume(m.waiting.forked(base, unseen)) == nil && fork.waitsAs(m, seat) {
			return fork, nil
		}
	}
	return nil, errors.New("no new deal of the hidden cards leads to the open prompt")
}

func (m *Match) branch(base *world.Snapshot) (*Match, error) {
	w, err := world.Restore(m.spec.Layout, *base)
	if err != nil {
		return nil, err
	}
	branch := bind(m.rules, w, Config{Options: m.overrides})
	branch.game.Muted, branch.game.disabled = true, m.game.disabled
	branch.base, branch.result, branch.mods = base, m.result, m.mods
	return branch, nil
}

func (m *Match) redeal(seat int, waiting *attempt) error {
	redealer, able := m.game.referee.(Redealer)
	if setUp := waiting == nil || waiting.seat != 0; !able || !setUp {
		return nil
	}
	if err := redealer.Redeal(seat); err != nil {
		return err
	}
	if m.game.World.Mark() != 0 {
		m.game.World.Commit()
		m.base = nil
	}
	return nil
}

// unseenBy works out once for each revision what a seat does not know, as a search forks many times.
func (m *Match) unseenBy(seat int, base *world.Snapshot) *world.Unseen {
	if m.unseen == nil {
		m.unseen = map[int]*world.Unseen{}
	}
	if m.unseen[seat] == nil {
		m.unseen[seat] = base.Unseen(m.spec.Layout, seat, m.learnt(seat))
	}
	return m.unseen[seat]
}

// learnt returns the objects that the waiting action has shown to a seat, or lists in a question to it.
func (m *Match) learnt(seat int) map[plain.Ref]bool {
	if m.waiting == nil {
		return nil
	}
	known := map[plain.Ref]bool{}
	for _, object := range m.game.World.Objects() {
		known[object.ID()] = object.VisibleTo(seat)
	}
	for _, seen := range m.game.sightings {
		known[seen.id] = known[seen.id] || seen.seats.Has(seat)
	}
	for _, a := range append(slices.Clip(m.waiting.answers), answer{asked: m.game.question.fingerprint()}) {
		if pick, _ := a.asked.Get("pick").(*plain.Table); a.seat() == seat && pick.Get("zone") == nil { // any deal fills a zone
			plain.ReplaceRefs(a.asked, func(id plain.Ref) plain.Value {
				known[id] = true
				return id
			})
		}
	}
	return known
}

// forked returns the attempt as it reads after a new deal: a hidden object in it stands for whatever now lies in its place.
func (a attempt) forked(base *world.Snapshot, unseen *world.Unseen) *attempt {
	rename := func(value plain.Value) plain.Value {
		return plain.ReplaceRefs(value, func(id plain.Ref) plain.Value { return unseen.Rename(id) })
	}
	a.action.Choice, a.answers = rename(a.action.Choice), slices.Clone(a.answers)
	for i, given := range a.answers {
		a.answers[i] = answer{rename(given.asked).(*plain.Table), rename(given.choice)}
	}
	if a.drew && a.loan == nil {
		a.loan = &loan{world.Dice{Seed: base.Seed, Streams: base.Streams}, len(a.answers)}
	}
	return &a
}

// waitsAs reports whether a fork has stopped at the same question as its origin, for all that a seat can tell.
func (m *Match) waitsAs(origin *Match, seat int) bool {
	if m.waiting == nil || len(m.waiting.answers) != len(origin.waiting.answers) {
		return false
	}
	got, want := m.game.question, origin.game.question
	return got.Seat == want.Seat && (got.Seat != seat || got.Text == want.Text && len(got.Choices) == len(want.Choices))
}
