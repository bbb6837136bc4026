package match

// Asked returns the seat that a prompt waits on, or 0 if none is open.
func (m *Match) Asked() int {
	if m.waiting == nil {
		return 0
	}
	return m.game.question.Seat
}
