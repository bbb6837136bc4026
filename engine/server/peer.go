package server

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"hotdeck/engine/wire"
)

const (
	// maxUnanswered is how many requests may wait behind the one in hand. A client that waits for its replies has none.
	maxUnanswered = 16
	// maxUnsent bounds the messages that wait for a client, as Limits.Backlog does their bytes.
	maxUnsent = 4096
	// pulse is how often a connection is proved, and how long a write or the proof may take.
	pulse = 15 * time.Second
)

// peer is one connection. Nothing that a table asks of it waits for the client.
type peer struct {
	socket   *websocket.Conn
	requests chan wire.Request // is closed when no more will come
	polite   atomic.Bool       // the client has said goodbye

	life context.Context
	drop context.CancelFunc // ends the connection with no word

	mu      sync.Mutex
	unsent  [][]byte
	backlog int // bytes more that may wait
	bye     *wire.Error
	wake    chan struct{}
}

func newPeer(socket *websocket.Conn, backlog int) *peer {
	p := &peer{socket: socket, requests: make(chan wire.Request, maxUnanswered), backlog: backlog, wake: make(chan struct{}, 1)}
	p.life, p.drop = context.WithCancel(context.Background())
	return p
}

func encode(message wire.Message) []byte {
	text, err := json.Marshal(message)
	if err != nil { // as for a counter that is infinite
		return encode(wire.Message{Notice: &wire.Notice{Text: errRulesFailed.Text, Trouble: true}})
	}
	return text
}

func (p *peer) send(message wire.Message) { p.sendText(encode(message)) }

// sendText drops a client that has fallen too far behind. It may come back, to the table as it is then.
func (p *peer) sendText(text []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case p.bye != nil:
	case p.backlog < 0 || len(p.unsent) == maxUnsent:
		p.drop()
	default:
		p.unsent, p.backlog = append(p.unsent, text), p.backlog-len(text)
		signal(p.wake)
	}
}

// dismiss closes the connection, after what is waiting and the reason.
func (p *peer) dismiss(why *wire.Error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bye == nil {
		p.bye, p.unsent = why, append(p.unsent, encode(wire.Message{Bye: why}))
		signal(p.wake)
	}
}

// nextUnsent returns nil if nothing waits. The last is the reason for a dismissal.
func (p *peer) nextUnsent() (text []byte, last bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.unsent) == 0 {
		return nil, false
	}
	text, p.unsent[0] = p.unsent[0], nil
	p.unsent, p.backlog = p.unsent[1:], p.backlog+len(text)
	return text, p.bye != nil && len(p.unsent) == 0
}

func (p *peer) write() {
	defer p.drop()
	for p.life.Err() == nil {
		text, last := p.nextUnsent()
		if text == nil {
			select {
			case <-p.wake:
			case <-p.life.Done():
			}
			continue
		}
		if p.within(pulse, func(ctx context.Context) error { return p.socket.Write(ctx, websocket.MessageText, text) }) != nil {
			return
		}
		if last {
			_ = p.socket.Close(websocket.StatusNormalClosure, "") // the client may be gone already
			return
		}
	}
}

// keepAlive ends a connection whose client has vanished without closing it.
func (p *peer) keepAlive() {
	for ticks := time.Tick(pulse); p.life.Err() == nil; {
		select {
		case <-p.life.Done():
		case <-ticks:
			if p.within(pulse, p.socket.Ping) != nil {
				p.drop()
			}
		}
	}
}

func (p *peer) within(limit time.Duration, do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(p.life, limit)
	defer cancel()
	return do(ctx)
}

func (p *peer) read() {
	defer close(p.requests)
	p.socket.SetReadLimit(-1) // readText has its own, so that the client can be told
	for {
		text, err := p.readText()
		if err != nil {
			p.polite.Store(websocket.CloseStatus(err) == websocket.StatusNormalClosure)
			p.drop()
			return
		}
		if why := p.queue(text); why != nil {
			p.dismiss(why)
			return
		}
	}
}

func (p *peer) readText() ([]byte, error) {
	_, message, err := p.socket.Reader(p.life)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(message, wire.MaxRequest+1))
}

func (p *peer) queue(text []byte) *wire.Error {
	if len(text) > wire.MaxRequest {
		return &wire.Error{Code: wire.Oversized, Text: fmt.Sprintf("a request may have %d bytes", wire.MaxRequest)}
	}
	request, err := wire.ParseRequest(text)
	if err != nil {
		return malformed(err.Error())
	}
	select {
	case p.requests <- request:
		return nil
	default:
		return &wire.Error{Code: wire.TooFrequent, Text: "too many requests at once: wait for each reply"}
	}
}

func malformed(why string) *wire.Error {
	return &wire.Error{Code: wire.Malformed, Text: "the request is malformed: " + why}
}
