package server

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strconv"
	"strings"
	"sync"
)

const loopback = "127.0.0.1"

// listen takes the address, and writes down the invitation so that it outlasts this server.
func (s *Server) listen() error {
	hostname, err := readHostname(s.config.Hostname)
	if err != nil {
		return err
	}
	kept, err := s.folder.readInvitation()
	if err != nil {
		return err
	}
	host, port := splitAddress(s.config.Address)
	anyPort := port == "0"
	if anyPort {
		port = strconv.Itoa(kept.Port)
	}
	inner, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil && anyPort && kept.Port != 0 {
		if inner, err = net.Listen("tcp", net.JoinHostPort(host, "0")); err == nil {
			s.logf("Port %d is taken, so the invitation has changed. Players need the new one to return.", kept.Port)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot serve on %s: %w", net.JoinHostPort(host, port), err)
	}
	s.listener = &listener{Listener: inner, most: s.config.Connections + handshakes, open: map[net.Conn]bool{}}
	kept.Port = s.listener.address().Port
	if err := s.folder.write(invitationFile, kept); err != nil {
		_ = inner.Close() // the error to report is the first
		return err
	}
	if s.listener.address().IP.IsUnspecified() {
		host, _ = os.Hostname()
	}
	link := url.URL{Scheme: "http", Host: net.JoinHostPort(cmp.Or(hostname, host, loopback), strconv.Itoa(kept.Port))}
	if link.Path = invitationPath + kept.Code; s.config.Certificate != nil {
		link.Scheme = "https"
	}
	s.code, s.url = kept.Code, link.String()
	return nil
}

// readHostname reads Config.Hostname, and refuses what would spoil the invitation.
func readHostname(written string) (string, error) {
	name := strings.Trim(strings.TrimSpace(written), "[]")
	if _, notIP := netip.ParseAddr(name); notIP != nil && strings.ContainsAny(name, " :/?#@") {
		return "", fmt.Errorf("the hostname %q must be only a name or an address, such as games.example.com, with no scheme or port", written)
	}
	return name, nil
}

// splitAddress reads Config.Address, in which a number alone is a port.
func splitAddress(address string) (host, port string) {
	address = strings.TrimSpace(address)
	host, port, err := net.SplitHostPort(address)
	if _, notNumber := strconv.Atoi(address); notNumber == nil {
		port = address
	} else if err != nil {
		host = strings.Trim(address, "[]")
	}
	return cmp.Or(host, loopback), cmp.Or(port, "0")
}

// listener hangs up on any connection past the most, and can end all that are open.
type listener struct {
	net.Listener
	most int

	mu   sync.Mutex
	open map[net.Conn]bool
}

func (l *listener) address() *net.TCPAddr { return l.Addr().(*net.TCPAddr) }

// Accept implements net.Listener.
func (l *listener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if l.add(conn) {
			return countedConn{conn, l}, nil
		}
		_ = conn.Close() // nothing has been written to it
	}
}

func (l *listener) add(conn net.Conn) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.open) < l.most {
		l.open[conn] = true
	}
	return l.open[conn]
}

func (l *listener) dropAll() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for conn := range l.open {
		_ = conn.Close() // its reader reports that
	}
}

type countedConn struct {
	net.Conn
	from *listener
}

// Close implements net.Conn.
func (c countedConn) Close() error {
	c.from.mu.Lock()
	delete(c.from.open, c.Conn)
	c.from.mu.Unlock()
	return c.Conn.Close()
}
