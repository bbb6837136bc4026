package desktop

import (
	"slices"
	"sync"
	"time"

	"hotdeck/engine/input"
)

const (
	// The clipboard belongs to another program, which may never answer.
	clipboardPatience = time.Second
	// How long after a paste keystroke a game may read the clipboard.
	pasteTime = time.Second
)

// clipboard guards the desktop's. It goes by when keys were pressed, not by when the game chose to hear of them.
type clipboard struct {
	keys input.State // for the main goroutine alone
	busy sync.Mutex  // held while the other program is being asked

	mu         sync.Mutex
	pasteUntil time.Time
}

// Pasted implements input.Desktop.
func (w *Window) Pasted() (text string, ok bool) {
	if !w.events.clipboard.pasting(time.Now()) {
		return "", false
	}
	return w.events.clipboard.patiently(clipboardPatience, readClipboard)
}

// SetClipboard implements input.Desktop.
func (w *Window) SetClipboard(text string) {
	w.events.clipboard.patiently(clipboardPatience, func() (string, error) { return "", writeClipboard(systemText(text)) })
}

func (c *clipboard) watch(e input.Event, now time.Time) {
	c.keys.Apply(e, 0)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.keys.Unfocused { // the player may be about to copy something else
		c.pasteUntil = time.Time{}
	} else if e.Kind == input.KeyDown && c.pastes(e) {
		c.pasteUntil = now.Add(pasteTime)
	}
}

func (c *clipboard) pastes(press input.Event) bool {
	held := func(scancodes ...string) bool { return slices.ContainsFunc(scancodes, c.keys.ScancodeDown) }
	return press.Key == "v" && held("lctrl", "rctrl", "lgui", "rgui") || press.Key == "insert" && held("lshift", "rshift")
}

func (c *clipboard) pasting(now time.Time) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return now.Before(c.pasteUntil)
}

// patiently gives up on a program that does not answer, and starts no other until that one has.
func (c *clipboard) patiently(patience time.Duration, ask func() (string, error)) (answer string, ok bool) {
	if !c.busy.TryLock() {
		return "", false
	}
	answers := make(chan string, 1)
	go func() {
		defer close(answers)
		text, err := ask()
		if c.busy.Unlock(); err == nil {
			answers <- text
		}
	}()
	select {
	case answer, ok = <-answers:
	case <-time.After(patience):
	}
	return answer, ok
}
