package love

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"hotdeck/luaapi/internal/dialect"
)

const (
	maxThreads = 64
	// dismissPatience is how long the end of a game waits for a thread that is inside one slow call.
	dismissPatience = 2 * time.Second
)

var (
	errGameOver       = errors.New("the game has ended")
	errTooManyThreads = fmt.Errorf("too many threads (a game may run %d at once)", maxThreads)
)

// crew is what a game and all its threads have in common.
type crew struct {
	game *dialect.State // the main one, which they may only interrupt

	mu       sync.Mutex
	channels map[string]*channel
	running  map[*dialect.State]bool
	mail     []letter
	gone     chan struct{} // made as the game ends, and closed when the last thread has
}

// letter is an event from a thread, on its way to the game's queue.
type letter struct {
	name string
	args []parcel
}

func (h *Host) gatherCrew() {
	h.threading.crew = &crew{game: h.state, channels: map[string]*channel{}, running: map[*dialect.State]bool{}}
	h.options.Loop = mailLoop{h.options.Loop, h}
	h.onClose(h.threading.crew.dismiss)
}

func (c *crew) channel(name string) *channel { return c.channelOr(name, newChannel()) }

// channelOr gives the name to a spare channel, unless one has it already.
func (c *crew) channelOr(name string, spare *channel) *channel {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.channels[name] == nil {
		c.channels[name] = spare
	}
	return c.channels[name]
}

// join makes the state of one more thread, if there may be one.
func (c *crew) join(newState func() *dialect.State) (*dialect.State, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.gone != nil:
		return nil, errGameOver
	case len(c.running) == maxThreads:
		return nil, errTooManyThreads
	}
	state := newState()
	c.running[state] = true
	return state, nil
}

func (c *crew) leave(state *dialect.State) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if delete(c.running, state); c.gone != nil && len(c.running) == 0 {
		close(c.gone)
	}
}

// dismiss stops every thread, and lets no other start.
func (c *crew) dismiss() {
	c.mu.Lock()
	c.gone = make(chan struct{})
	busy := len(c.running) > 0
	for state := range c.running {
		state.Interrupt(errGameOver)
	}
	c.mu.Unlock()
	if busy {
		select {
		case <-c.gone:
		case <-time.After(dismissPatience):
		}
	}
}

func (c *crew) post(l letter) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.mail = append(c.mail, l)
}

func (c *crew) collect() (mail []letter) {
	c.mu.Lock()
	defer c.mu.Unlock()
	mail, c.mail = c.mail, nil
	return mail
}

// mailLoop moves the threads' events into the game's queue at each love.event.pump.
type mailLoop struct {
	Loop
	host *Host
}

func (l mailLoop) Pumping() error {
	for _, letter := range l.host.threading.crew.collect() {
		l.host.post(letter.name, l.host.unpackParcels(letter.args)...)
	}
	return l.Loop.Pumping()
}
