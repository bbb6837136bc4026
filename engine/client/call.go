package client

import (
	"context"
	"encoding/json"
	"fmt"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/wire"
)

// ErrStale refuses an action that was chosen from a view whose choices have changed since.
const ErrStale match.Refusal = "the table has moved on: look again"

// call is a request that has had no reply. It is sent again on each new connection.
type call struct {
	id    int64
	text  []byte
	reply chan wire.Reply
}

// Send carries out an action that was chosen from the view of that State.Revision. When it returns, State has the outcome.
// It waits out a lost connection, and the action is done once. If the context ends first, it may or may not have been.
//
// The error is a match.Refusal if the action is not allowed, and a *wire.Error if the rules or the server's disk failed.
func (c *Client) Send(ctx context.Context, revision int, action match.Action) error {
	act := wire.Act{Revision: revision, Name: action.Name, Choice: wire.Value{Value: action.Choice}, Times: action.Times}
	_, err := c.request(ctx, wire.Request{Act: &act})
	return err
}

// Auto is Send for the action that the server's bot chooses.
func (c *Client) Auto(ctx context.Context) error {
	_, err := c.request(ctx, wire.Request{Auto: true})
	return err
}

// Start ends the wait for players, and bots fill the empty seats.
func (c *Client) Start(ctx context.Context) error {
	_, err := c.request(ctx, wire.Request{Start: true})
	return err
}

// Query asks one of the game's declared questions. The errors are those of Send.
func (c *Client) Query(ctx context.Context, name string, argument plain.Value) (plain.Value, error) {
	return c.request(ctx, wire.Request{Query: &wire.Query{Name: name, Argument: wire.Value{Value: argument}}})
}

func (c *Client) request(ctx context.Context, request wire.Request) (plain.Value, error) {
	select {
	case c.calling <- struct{}{}:
		defer func() { <-c.calling }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	call, link, err := c.begin(request)
	if err != nil {
		return nil, err
	}
	defer c.end()
	if link != nil {
		link.send(call.text)
	}
	select {
	case reply := <-call.reply:
		return outcome(reply)
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-c.done:
		if len(call.reply) > 0 {
			return outcome(<-call.reply)
		}
		return nil, c.State().Err
	}
}

// begin makes a request the pending one. It refuses what the server would hang up on.
func (c *Client) begin(request wire.Request) (*call, *link, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastID++
	request.ID = c.lastID
	if err := request.Check(); err != nil {
		return nil, nil, match.Refusal(err.Error())
	}
	text, err := json.Marshal(request)
	if err != nil {
		return nil, nil, err
	}
	if len(text) > wire.MaxRequest {
		return nil, nil, match.Refusal(fmt.Sprintf("that is %d bytes, and a server takes %d", len(text), wire.MaxRequest))
	}
	c.pending = &call{id: request.ID, text: text, reply: make(chan wire.Reply, 1)}
	return c.pending, c.link, nil
}

func (c *Client) end() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pending = nil
}

func outcome(reply wire.Reply) (plain.Value, error) {
	switch {
	case reply.Error == nil:
		return reply.Value.Value, nil
	case reply.Error.Code == wire.Stale:
		return nil, ErrStale
	case reply.Error.Code == wire.Refused:
		return nil, match.Refusal(reply.Error.Text)
	}
	return nil, reply.Error
}
