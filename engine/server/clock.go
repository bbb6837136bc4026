package server

import (
	"errors"
	"slices"
	"time"

	"hotdeck/engine/wire"
)

const (
	// retryDelay is how long a table waits to try again what it could not save.
	retryDelay = time.Second
	// idle is how long a table sleeps with nothing due.
	idle = time.Hour
)

// clock is the times that a table's duties are reckoned from.
type clock struct {
	openedAt   time.Time // when its first person sat down
	emptySince time.Time // when someone last left
	finishedAt time.Time
	ticksDue   time.Time // when unsaved ticks must be saved; zero if there are none
	retryAt    time.Time // before which nothing that needs the disk is begun

	botDue    time.Time // zero unless a bot is to act
	botsStuck bool      // the rules have failed a bot, and nothing has changed since
}

// agenda finds the time of the next duty.
type agenda struct{ now, next time.Time }

// due reports whether a time has come. If not, the table wakes for it.
func (a *agenda) due(at time.Time) bool {
	if at.After(a.now) && at.Before(a.next) {
		a.next = at
	}
	return !at.After(a.now)
}

// tend does the first duty that is due, and returns when to be called again.
func (t *table) tend() time.Time {
	now := time.Now()
	a := &agenda{now: now, next: now.Add(idle)}
	switch overdue := t.overdueSeat(a); {
	case t.is(closed):
	case t.isSpent(a):
		t.free()
	case !t.ticksDue.IsZero() && a.due(t.ticksDue):
		t.saveTicks()
	case t.isEmpty(): // the match waits, so that its people do not return to find it played out
		return a.next
	case overdue != 0:
		t.seats[overdue-1].standIn = true
		t.announce("A bot stands in for %s.", t.People[overdue-1].Name)
		t.publish()
	case t.hasWaitedEnough(a):
		if t.start() != nil {
			t.retryAt = now.Add(retryDelay)
		}
	case !t.tendBots(a):
		return a.next
	}
	return now
}

func (t *table) isSpent(a *agenda) bool {
	limits := t.server.config.Limits
	switch {
	case t.is(finished) && a.due(t.finishedAt.Add(limits.Abandon)):
		return true
	case !t.isEmpty():
		return false
	case t.is(playing):
		return a.due(t.emptySince.Add(limits.Abandon))
	case t.is(finished) && !slices.ContainsFunc(t.seats, func(s seat) bool { return !s.gone }):
		return true
	}
	return a.due(t.emptySince.Add(limits.Linger))
}

// overdueSeat returns a seat whose person has been waited for long enough, or 0.
func (t *table) overdueSeat(a *agenda) int {
	return 1 + slices.IndexFunc(t.seats, func(s seat) bool {
		return t.is(playing) && s.peer == nil && !s.standIn && a.due(s.awaySince.Add(t.server.config.StandIn))
	})
}

func (t *table) hasWaitedEnough(a *agenda) bool {
	wait := t.server.config.Wait
	return !t.Started && wait > 0 && len(t.seats) > 0 && a.due(latest(t.openedAt.Add(wait), t.retryAt))
}

// tendBots reports whether a bot tried to act.
func (t *table) tendBots(a *agenda) bool {
	seat := t.nextBot()
	if seat == 0 {
		t.botDue = time.Time{}
		return false
	}
	delay := t.server.config.BotDelay
	if t.botDue.IsZero() {
		t.botDue = a.now.Add(delay)
	}
	if !a.due(latest(t.botDue, t.retryAt)) {
		return false
	}
	action, err := t.playBot(seat, 0)
	switch t.botDue = (time.Time{}); {
	case errors.Is(err, errNotSaved):
		t.retryAt = a.now.Add(retryDelay)
	case err != nil:
		t.botsStuck = true
		t.failedForAll(err)
	case t.match.IsTick(action) && delay > 0:
		t.botDue = a.now.Add(time.Duration(float64(action.Count()) / t.match.Tick().Rate * float64(time.Second)))
	case t.match.Asked() == seat: // an answer belongs to the action that asked
		t.botDue = a.now
	}
	return true
}

// nextBot returns the seat that is to act if a bot plays it, or else 0.
func (t *table) nextBot() int {
	if !t.is(playing) || t.botsStuck {
		return 0
	}
	seat, err := t.match.NextSeat()
	if err != nil {
		t.botsStuck = true
		t.failedForAll(err)
	}
	if seat == 0 || !slices.Contains([]wire.Status{wire.Bot, wire.StandIn}, t.statusOf(seat)) {
		return 0
	}
	return seat
}
