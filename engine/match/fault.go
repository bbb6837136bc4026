package match

import (
	"errors"
	"slices"
)

// Fault is an error in the rules. The action that met it, if any, was undone and can be retried.
type Fault struct {
	Err    error
	retry  *attempt
	replay *faultReplay // nil without a history
}

func (f *Fault) Error() string { return f.Err.Error() }

func (f *Fault) Unwrap() error { return f.Err }

// Undone reports whether an action was undone, as opposed to a view or a query failing.
func (f *Fault) Undone() bool { return f.retry != nil }

// Culprit is an error that blames a definition. Rules return one so that it can be disabled.
type Culprit interface {
	error
	// Culprit returns the definition's id, as Game.Disabled takes it, and its readable name.
	Culprit() (definition, name string)
}

// Culprit returns the definition to blame, or "" if there is none.
func (f *Fault) Culprit() (definition, name string) {
	if culprit, ok := errors.AsType[Culprit](f.Err); ok {
		return culprit.Culprit()
	}
	return "", ""
}

// Fault returns the rules' latest error, until an action succeeds or the rules change.
func (m *Match) Fault() *Fault { return m.fault }

// blame records an error that the rules met outside an action, unless an action awaits a retry.
func (m *Match) blame(err error) *Fault {
	fault := m.newFault(err, m.waiting)
	if m.fault == nil {
		m.fault = fault
	}
	return fault
}

// Disable makes a definition's objects inert, and then tries the action that failed again.
// The error is that of the retry.
func (m *Match) Disable(definition string) error {
	if m.paused {
		return ErrPaused
	}
	if !m.game.Disabled(definition) {
		m.game.disabled = append(slices.Clip(m.game.disabled), definition)
		m.note("disabled " + definition)
		m.history.tellLog(m.log.recent[len(m.log.recent)-1:])
	}
	if m.waiting != nil {
		return m.run(m.waiting)
	}
	return m.retry()
}

// Disabled returns the definitions that are switched off.
func (m *Match) Disabled() []string { return slices.Clone(m.game.disabled) }

// retry clears the fault and runs its action again, if that is still allowed.
func (m *Match) retry() error {
	m.changed()
	if m.retryDue = m.paused; m.paused {
		return nil
	}
	fault := m.fault
	m.fault = nil
	if fault == nil || fault.retry == nil {
		return nil
	}
	return m.resume(fault.retry)
}

// resume runs an attempt that was accepted under other rules.
func (m *Match) resume(a *attempt) error {
	if a.seat != 0 {
		if _, err := m.accept(a.seat, a.action); err != nil {
			return err
		}
	}
	return m.run(a)
}
