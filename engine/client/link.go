package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/coder/websocket"

	"hotdeck/engine/wire"
)

const (
	// pulse is how often a connection is proved, and how long a write or the proof may take.
	pulse = 15 * time.Second
	// farewell is how long leaving waits for the server to hear of it.
	farewell = time.Second
)

var errUnexpected = errors.New("the server does not speak Hotdeck's protocol")

// link is one connection.
type link struct{ socket *websocket.Conn }

// send writes a request. A failure ends the connection, which its reader reports.
func (l *link) send(text []byte) {
	ctx, cancel := context.WithTimeout(context.Background(), pulse)
	defer cancel()
	if l.socket.Write(ctx, websocket.MessageText, text) != nil {
		l.drop()
	}
}

func (l *link) drop() { _ = l.socket.CloseNow() } // it may be closed already

// read returns the next message. A Bye is the error.
func (l *link) read(ctx context.Context) (message wire.Message, _ error) {
	_, text, err := l.socket.Read(ctx)
	if err != nil {
		return message, fmt.Errorf("the connection was lost: %w", err)
	}
	if err := json.Unmarshal(text, &message); err != nil {
		return message, &wire.Error{Code: wire.Malformed, Text: fmt.Sprintf("%v: %v", errUnexpected, err)}
	}
	if message.Bye != nil {
		return message, message.Bye
	}
	return message, nil
}

func (l *link) ask(ctx context.Context, request wire.Request) (wire.Message, error) {
	text, err := json.Marshal(request)
	if err != nil {
		return wire.Message{}, err
	}
	l.send(text)
	return l.read(ctx)
}

func (l *link) greet(ctx context.Context) (*wire.Welcome, error) {
	message, err := l.ask(ctx, wire.Request{Hello: &wire.Hello{Protocol: wire.Version}})
	if err == nil && (message.Welcome == nil || message.Welcome.Protocol != wire.Version) {
		err = errUnexpected
	}
	return message.Welcome, err
}

func (l *link) sit(ctx context.Context, sit wire.Sit) (*wire.Seated, *wire.Update, error) {
	first, err := l.ask(ctx, wire.Request{Sit: &sit})
	if err != nil {
		return nil, nil, err
	}
	second, err := l.read(ctx)
	if err == nil && (first.Seated == nil || second.Update == nil || second.Update.View == nil) {
		err = errUnexpected
	}
	return first.Seated, second.Update, err
}

// listen passes on each message until the connection fails, or the context ends and it says goodbye.
func (l *link) listen(ctx context.Context, receive func(wire.Message)) error {
	defer l.drop()
	reading, stop := context.WithCancel(context.Background())
	defer stop()
	go l.keepAlive(reading)
	defer context.AfterFunc(ctx, func() {
		defer time.AfterFunc(farewell, stop).Stop()
		_ = l.socket.Close(websocket.StatusNormalClosure, "") // there is nothing to do about a failure
	})()
	for {
		message, err := l.read(reading)
		if err != nil {
			return err
		}
		receive(message)
	}
}

// keepAlive ends a connection whose server has vanished without closing it.
func (l *link) keepAlive(ctx context.Context) {
	for ticks := time.Tick(pulse); ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-ticks:
			ping, cancel := context.WithTimeout(ctx, pulse)
			if l.socket.Ping(ping) != nil {
				l.drop()
			}
			cancel()
		}
	}
}
