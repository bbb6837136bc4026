// Package client is one player's or spectator's end of network play. It holds no rules: only what the server has sent.
package client

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/wire"
)

// maxUnread bounds the events and the notices, for a caller that never takes them.
const maxUnread = 20_000

// ErrClosed is State.Err after Close.
var ErrClosed = errors.New("you have left the table")

// Options says how to join. The zero value takes a new seat.
type Options struct {
	Name string
	// Token takes the seat that it was given for.
	Token string
	// Spectate watches a Table, or with 0 the newest.
	Spectate bool
	Table    int
	// Trust is PEM certificates to trust in place of the system's. A browser ignores it.
	Trust []byte
	// Accept, if set, sees the server's mods before a seat is taken. With an error none is, and Dial returns that.
	Accept func(wire.Welcome) error
	// Patience is how long to try to reconnect. Zero is five minutes.
	Patience time.Duration
}

// State is what the client knows at one moment. Nothing in it may be changed.
type State struct {
	Game string      // the id of the mod that is served
	Mods []match.Mod // as in wire.Welcome

	Table int
	Seat  int    // 0 for a spectator
	Token string // takes the seat again, in Options

	View     *match.View // never nil. It is the same pointer until the server sends another
	Revision int         // of View, for Send. It can go back when a server restarts
	Waiting  bool        // for players; View is paused
	Players  []wire.Player

	Connected bool
	// Err is why the client has stopped for good. It is a *wire.Error if the server sent it away.
	Err error
}

// Client is a place at a table. It reconnects by itself, and is safe for concurrent use.
type Client struct {
	dialer   *dialer
	patience time.Duration
	life     context.Context
	stop     context.CancelCauseFunc
	done     chan struct{}
	changed  chan struct{}
	calling  chan struct{} // is held for the length of a request

	mu      sync.Mutex
	state   State
	events  []*plain.Table
	notices []wire.Notice
	link    *link // nil while there is no connection
	lastID  int64
	pending *call
}

// Dial joins by an invitation URL, and returns once it has a view. The context bounds only that.
// It tries once: a server that cannot be reached is an error.
func Dial(ctx context.Context, invitation string, options Options) (*Client, error) {
	dialer, err := newDialer(invitation, options.Trust)
	if err != nil {
		return nil, err
	}
	c := &Client{
		dialer: dialer, patience: cmp.Or(options.Patience, defaultPatience),
		done: make(chan struct{}), changed: make(chan struct{}, 1), calling: make(chan struct{}, 1),
	}
	sit := wire.Sit{Name: options.Name, Token: options.Token, Spectate: options.Spectate, Table: options.Table}
	link, err := c.connect(ctx, sit, options.Accept)
	if err != nil {
		return nil, err
	}
	c.life, c.stop = context.WithCancelCause(context.Background())
	go c.run(link)
	return c, nil
}

// State returns the latest that is known.
func (c *Client) State() State {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.state
}

// Events returns what has happened since the last call, as match.Match.Events does.
func (c *Client) Events() []*plain.Table {
	_, events := c.Take()
	return events
}

// Take returns State and Events of one moment, so that the events lead up to just that view.
func (c *Client) Take() (State, []*plain.Table) {
	c.mu.Lock()
	defer c.mu.Unlock()
	events := c.events
	c.events = nil
	return c.state, events
}

// Notices returns what the player should be told since the last call: who came and went, a reload, a lost connection.
func (c *Client) Notices() []wire.Notice {
	c.mu.Lock()
	defer c.mu.Unlock()
	notices := c.notices
	c.notices = nil
	return notices
}

// Changed delivers a signal, to one receiver, when State, Events or Notices may have something new.
func (c *Client) Changed() <-chan struct{} { return c.changed }

// Done is closed when the client has stopped for good. State.Err says why.
func (c *Client) Done() <-chan struct{} { return c.done }

// Close leaves. The seat can be taken again with its token.
func (c *Client) Close() {
	c.stop(ErrClosed)
	<-c.done
}

// change makes a change under the lock, and signals it.
func (c *Client) change(apply func()) {
	c.mu.Lock()
	apply()
	c.mu.Unlock()
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

func appendBounded[T any](unread []T, more ...T) []T {
	unread = append(unread, more...)
	return unread[max(0, len(unread)-maxUnread):]
}
