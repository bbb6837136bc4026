package server

import (
	"fmt"
	"sync"
	"time"

	"github.com/coder/websocket"

	"hotdeck/engine/wire"
)

var errStopping = &wire.Error{Code: wire.Stopping, Text: "the server is stopping"}

// converse serves one connection, from its hello to its end.
func (s *Server) converse(socket *websocket.Conn) {
	p := newPeer(socket, s.config.Backlog)
	var workers sync.WaitGroup
	workers.Go(p.read)
	workers.Go(p.write)
	workers.Go(p.keepAlive)
	if t := s.greet(p); t != nil {
		s.relay(p, t)
		t.do(func() { t.leave(p) })
	}
	workers.Wait()
	_ = socket.CloseNow() // it may be closed already
}

// greet returns the table that the peer is now at, or nil if its connection is ending.
func (s *Server) greet(p *peer) *table {
	late := time.AfterFunc(s.config.Hello, p.drop)
	defer late.Stop()
	first, ok := s.next(p)
	switch {
	case !ok:
		return nil
	case first.Hello == nil:
		p.dismiss(malformed("say hello first"))
		return nil
	case first.Hello.Protocol != wire.Version:
		text := fmt.Sprintf("the server speaks protocol %d and this runner %d: update the older one", wire.Version, first.Hello.Protocol)
		p.dismiss(&wire.Error{Code: wire.WrongProtocol, Text: text})
		return nil
	}
	welcome := s.host.Welcome()
	welcome.Protocol = wire.Version
	p.send(wire.Message{Welcome: &welcome})

	second, ok := s.next(p)
	if !ok || !late.Stop() {
		return nil
	}
	if second.Sit == nil {
		p.dismiss(malformed("sit down after hello"))
		return nil
	}
	t, refused := s.place(p, *second.Sit)
	if refused != nil {
		p.dismiss(refused)
	}
	return t
}

// next returns the peer's next request, or false if its connection is ending.
func (s *Server) next(p *peer) (wire.Request, bool) {
	select {
	case request, ok := <-p.requests:
		return request, ok
	case <-s.stopping:
		p.dismiss(errStopping)
		return wire.Request{}, false
	}
}

// relay takes the peer's requests to its table, one at a time and no faster than the rate, after a second's worth.
func (s *Server) relay(p *peer, t *table) {
	var due time.Time
	for request, ok := s.next(p); ok; request, ok = s.next(p) {
		if request.Hello != nil || request.Sit != nil {
			p.dismiss(malformed("this connection has its place already"))
			return
		}
		due = latest(due, time.Now().Add(-time.Second)).Add(time.Second / time.Duration(s.config.Rate))
		time.Sleep(time.Until(due))
		if p.life.Err() == nil {
			t.do(func() { t.answer(p, request) })
		}
	}
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
