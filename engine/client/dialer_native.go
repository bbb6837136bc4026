//go:build !js

package client

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net/http"

	"github.com/coder/websocket"
)

func dialOptions(trust []byte) (*websocket.DialOptions, error) {
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}
	if trust != nil {
		roots := x509.NewCertPool()
		if !roots.AppendCertsFromPEM(trust) {
			return nil, errors.New("the certificate to trust is not in PEM, which starts with -----BEGIN CERTIFICATE-----")
		}
		transport.TLSClientConfig = &tls.Config{RootCAs: roots}
	}
	// A redirect would take the token to a server that the player did not name.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &websocket.DialOptions{HTTPClient: &http.Client{Transport: transport, CheckRedirect: stay}}, nil
}
