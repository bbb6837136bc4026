package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"hotdeck/engine/wire"
)

const (
	joinTimeout     = 30 * time.Second
	defaultPatience = 5 * time.Minute
	firstBackoff    = 50 * time.Millisecond
	longestBackoff  = 2 * time.Second
)

// connect opens a connection and takes a place, up to its first update.
func (c *Client) connect(ctx context.Context, sit wire.Sit, accept func(wire.Welcome) error) (_ *link, err error) {
	ctx, cancel := context.WithTimeout(ctx, joinTimeout)
	defer cancel()
	link, err := c.dialer.dial(ctx)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			link.drop()
		}
	}()
	welcome, err := link.greet(ctx)
	if err == nil && accept != nil {
		err = accept(*welcome)
	}
	if err != nil {
		return nil, err
	}
	seated, update, err := link.sit(ctx, sit)
	if err != nil {
		return nil, err
	}
	var unanswered *call
	c.change(func() {
		s := &c.state
		s.Game, s.Mods, s.Table, s.Seat, s.Token = welcome.Game, welcome.Mods, seated.Table, seated.Seat, seated.Token
		s.Connected, c.link, c.lastID, unanswered = true, link, max(c.lastID, seated.Done), c.pending
		c.update(update)
	})
	if unanswered != nil {
		link.send(unanswered.text)
	}
	return link, nil
}

// run follows the table until the client stops.
func (c *Client) run(link *link) {
	defer close(c.done)
	var err error
	for err == nil {
		err = link.listen(c.life, c.receive)
		c.change(func() { c.link, c.state.Connected = nil, false })
		if !c.isFinal(err) {
			c.notify(wire.Notice{Text: "The connection is lost. Trying again...", Trouble: true})
			link, err = c.reconnect()
		}
	}
	c.change(func() { c.state.Err = cmp.Or(context.Cause(c.life), err) })
	c.stop(err)
}

func (c *Client) reconnect() (*link, error) {
	state := c.State()
	sit := wire.Sit{Token: state.Token}
	if state.Seat == 0 {
		sit = wire.Sit{Spectate: true, Table: state.Table}
	}
	deadline := time.Now().Add(c.patience)
	for backoff := firstBackoff; ; backoff = min(2*backoff, longestBackoff) {
		select {
		case <-c.life.Done():
			return nil, c.life.Err()
		case <-time.After(backoff/2 + rand.N(backoff/2)): // so that a server's players do not all return at once
		}
		link, err := c.connect(c.life, sit, nil)
		switch {
		case err == nil:
			c.notify(wire.Notice{Text: "Connected again."})
			return link, nil
		case c.isFinal(err):
			return nil, err
		case time.Now().After(deadline):
			return nil, fmt.Errorf("the server has not come back: %w", err)
		}
	}
}

// isFinal reports whether trying again would be of no use.
func (c *Client) isFinal(err error) bool {
	bye, sentAway := errors.AsType[*wire.Error](err)
	return sentAway && bye.Code != wire.Stopping || errors.Is(err, ErrWrongCode) || c.life.Err() != nil
}

func (c *Client) notify(notice wire.Notice) { c.receive(wire.Message{Notice: &notice}) }

func (c *Client) receive(message wire.Message) {
	c.change(func() {
		switch {
		case message.Update != nil:
			c.update(message.Update)
		case message.Notice != nil:
			c.notices = appendBounded(c.notices, *message.Notice)
		case message.Reply != nil && c.pending != nil && c.pending.id == message.Reply.ID:
			c.pending.reply <- *message.Reply
			c.pending = nil
		}
	})
}

func (c *Client) update(update *wire.Update) {
	s := &c.state
	s.Revision, s.Waiting, s.Players = update.Revision, update.Waiting, update.Players
	for i := range s.Players {
		s.Players[i].Name = wire.CleanName(s.Players[i].Name)
	}
	if update.View != nil {
		s.View = update.View.Unpack()
	}
	c.events = appendBounded(c.events, update.Events...)
}
