package desktop

import "time"

// A game may refuse to close, for instance to ask about saving. The player wins all the same if
// the game leaves a request unread, or by making several in quick succession.
const (
	closePatience   = time.Second
	insistentCloses = 3
	insistenceGap   = 3 * time.Second
)

// closeRequests follows the player's attempts to close the window.
type closeRequests struct {
	last   time.Time
	inARow int
	unread bool
}

func (c *closeRequests) ask(now time.Time) {
	if now.Sub(c.last) > insistenceGap {
		c.inARow = 0
	}
	c.last, c.inARow, c.unread = now, c.inARow+1, true
}

// overdue reports whether it is time to end the game without its consent.
func (c *closeRequests) overdue(now time.Time) bool {
	return c.inARow >= insistentCloses || c.unread && now.Sub(c.last) > closePatience
}
