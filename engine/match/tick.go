package match

import (
	"errors"
	"fmt"

	"hotdeck/engine/plain"
)

// ActionTick is the action by which time passes in a real-time game. Its choice is that moment's input.
const ActionTick = "tick"

// MaxTimes is how many ticks one Action may stand for.
const MaxTimes = 10_000

// errStopped keeps time from running on past an action that has yet to be tried again, or behind a view that cannot be built.
const errStopped Refusal = "time stands still until the error in the rules is mended"

// Tick is the pace of a real-time game. The match has no clock: whoever plays sends the ticks.
type Tick struct {
	Rate float64     // ticks to a second; 0 in a game that has none
	Idle plain.Value // the input of a tick that is sent with none
}

// Count returns how many times the action is to happen.
func (a Action) Count() int { return max(1, a.Times) }

// Tick returns the game's pace.
func (m *Match) Tick() Tick { return m.spec.Tick }

// IsTick reports whether an action passes time. In a game with no Tick, the name is as free as any other.
func (m *Match) IsTick(action Action) bool { return action.Name == ActionTick && m.spec.Tick.Rate > 0 }

// Ticks returns how many ticks have passed since the match was set up or loaded.
func (m *Match) Ticks() int { return m.ticks }

// sendTicks runs each tick as a transaction of its own, so that it does not matter how they were bundled.
// It stops early, with no error, once ticks are no longer open.
func (m *Match) sendTicks(seat int, action Action) error {
	if action.Times < 0 || action.Times > MaxTimes {
		return Refusal(fmt.Sprintf("send 1 to %d ticks at a time, not %d", MaxTimes, action.Times))
	}
	if m.fault != nil {
		return errStopped
	}
	if action.Choice == nil {
		action.Choice = m.spec.Tick.Idle
	}
	defer m.hashLastStep()
	for sent := range action.Count() {
		input, err := m.accept(seat, action)
		if _, failed := errors.AsType[*Fault](err); err != nil && !failed && sent > 0 {
			return nil
		} else if err != nil {
			return m.whileChecking(err, seat, action)
		}
		if err := m.run(&attempt{seat: seat, action: Action{Name: ActionTick, Choice: input}, bundled: true}); err != nil {
			return err
		}
	}
	return nil
}

// prolong adds a tick to the latest entry of the log and of the replay, if that is a run of the same input.
func (m *Match) prolong(a *attempt) bool {
	if len(m.log.recent) == 0 || !m.IsTick(a.action) {
		return false
	}
	last := &m.log.recent[len(m.log.recent)-1]
	if last.Seat != a.seat || last.Action.Name != ActionTick || last.Action.Times == MaxTimes || !plain.Equal(last.Action.Choice, a.action.Choice) {
		return false
	}
	if s := m.history.lastStep(); s != nil {
		if s.State != nil {
			return false
		}
		s.Times, s.Hash = last.Action.Count()+1, ""
		if final := a.whyFinal(); final != "" {
			m.history.close(final)
		}
	}
	last.Action.Times = last.Action.Count() + 1
	return true
}
