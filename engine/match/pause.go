package match

// ErrPaused refuses whatever would run a script in a paused match.
const ErrPaused Refusal = "the match is paused"

// Pause stops the match, or lets it go on. While it is paused no seat has an action, and edits are refused.
func (m *Match) Pause(on bool) {
	if on == m.paused {
		return
	}
	m.paused = on
	m.changed()
	if !on && m.retryDue {
		_ = m.retry() // a fault is kept in m, and a refusal leaves the player to choose again
	}
}

// Paused reports whether the match is paused.
func (m *Match) Paused() bool { return m.paused }
