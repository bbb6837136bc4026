package client

import "github.com/coder/websocket"

// dialOptions has none to give, as the browser decides whom to trust.
func dialOptions([]byte) (*websocket.DialOptions, error) { return nil, nil }
