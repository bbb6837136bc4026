package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"runtime"
	"strings"

	"github.com/coder/websocket"

	"hotdeck/engine/wire"
)

// ErrWrongCode is the error for an invitation that the server does not know.
var ErrWrongCode = errors.New("the server does not know this invitation: check that the whole link was copied")

// ErrNotInvitation is wrapped by the error for something that is not an invitation URL.
var ErrNotInvitation = errors.New("is not an invitation: give the link that runner serve printed")

var socketSchemes = map[string]string{"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}

// dialer opens connections to one server.
type dialer struct {
	address *url.URL
	options *websocket.DialOptions
}

func newDialer(invitation string, trust []byte) (*dialer, error) {
	address, err := url.Parse(strings.TrimSpace(invitation))
	if err != nil || socketSchemes[address.Scheme] == "" || address.Hostname() == "" {
		return nil, fmt.Errorf("%q %w", invitation, ErrNotInvitation)
	}
	address.Scheme, address.Fragment = socketSchemes[address.Scheme], ""
	options, err := dialOptions(trust)
	return &dialer{address, options}, err
}

func (d *dialer) dial(ctx context.Context) (*link, error) {
	socket, response, err := websocket.Dial(ctx, d.address.String(), d.options)
	if err == nil {
		socket.SetReadLimit(wire.MaxMessage)
		return &link{socket}, nil
	}
	if response != nil && response.StatusCode == http.StatusNotFound {
		return nil, ErrWrongCode
	}
	if response != nil && response.StatusCode == http.StatusServiceUnavailable {
		return nil, fmt.Errorf("%s has too many connections: try again later", d.address.Host)
	}
	if runtime.GOOS == "js" { // a browser does not say why
		return nil, fmt.Errorf("cannot reach the table at %s: check that it is being served, and that the whole link was copied", d.address.Host)
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err // without the link, which is a secret
	}
	return nil, fmt.Errorf("cannot reach %s: %w", d.address.Host, err)
}
