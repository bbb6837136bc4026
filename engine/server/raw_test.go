package server_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/coder/websocket"

	"hotdeck/engine/wire"
)

// raw is a connection that sends whatever it is given, and records all that it is sent.
type raw struct {
	site   *site
	ctx    context.Context
	socket *websocket.Conn

	heard  strings.Builder
	seated wire.Seated
	update wire.Update // with the latest view
	lastID int64
}

func (s *site) connect() *raw {
	s.Helper()
	ctx := s.context()
	socket, _, err := websocket.Dial(ctx, s.Invitation(), nil)
	s.must(err)
	s.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(wire.MaxMessage)
	return &raw{site: s, ctx: ctx, socket: socket}
}

// sit connects, and takes the place that the JSON asks for.
func (s *site) sit(sit string) *raw {
	s.Helper()
	r := s.connect()
	r.write(`{"hello":{"protocol":1}}`)
	r.write(`{"sit":` + sit + `}`)
	r.until(func(m wire.Message) bool { return m.Update != nil })
	return r
}

func (r *raw) write(text string) {
	r.site.Helper()
	r.site.must(r.socket.Write(r.ctx, websocket.MessageText, []byte(text)))
}

func (r *raw) until(wanted func(wire.Message) bool) wire.Message {
	r.site.Helper()
	for {
		_, text, err := r.socket.Read(r.ctx)
		r.site.must(err)
		r.heard.Write(text)
		var message wire.Message
		r.site.must(json.Unmarshal(text, &message))
		if message.Seated != nil {
			r.seated = *message.Seated
		}
		if update := message.Update; update != nil {
			if update.View == nil {
				update.View = r.update.View
			}
			r.update = *update
		}
		if wanted(message) {
			return message
		}
	}
}

// ask sends the keys of a request under the next id, and returns the reply.
func (r *raw) ask(keys string) wire.Reply {
	r.site.Helper()
	r.lastID++
	r.write(fmt.Sprintf(`{"id":%d,%s}`, r.lastID, keys))
	return *r.until(func(m wire.Message) bool { return m.Reply != nil }).Reply
}

func (r *raw) catchUp(revision int) {
	if r.site.Helper(); r.update.Revision < revision {
		r.until(func(wire.Message) bool { return r.update.Revision >= revision })
	}
}

func (r *raw) wantBye(code wire.Code) {
	r.site.Helper()
	wantCode(r.site, r.until(func(m wire.Message) bool { return m.Bye != nil }).Bye, code)
}

// awaitHangUp reads until the server has closed the connection.
func (r *raw) awaitHangUp() {
	r.site.Helper()
	for err := error(nil); err == nil; {
		_, _, err = r.socket.Read(r.ctx)
	}
	r.site.must(r.ctx.Err())
}
