// Package server hosts matches over WebSocket. It alone has their state: it sends each seat its own view and events,
// and has each action but a tick on the disk before anyone hears of it. Each table has a goroutine and a copy of the rules.
package server

import (
	"crypto/tls"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	invitationPath = "/join/"
	maxHeaderBytes = 16 << 10
	// handshakes is how many connections beyond Limits.Connections are kept long enough to be told that there is no room.
	handshakes = 64
	// farewell is how long Close waits for clients to hear of it.
	farewell = time.Second
)

// Server hosts the tables of one game.
type Server struct {
	host     Host
	config   Config
	folder   *folder
	code     string
	url      string
	listener *listener
	web      *http.Server
	stopping chan struct{}
	stopOnce sync.Once
	workers  sync.WaitGroup // the tables and the connections

	seating sync.Mutex // is held to give out a new seat or open a table, which may run the rules

	mu          sync.Mutex
	tables      map[int]*table
	tokens      map[tokenHash]*table
	lastNumber  int
	connections int
}

// Start resumes the folder's tables, and listens.
func Start(host Host, config Config) (*Server, error) {
	config.Limits, config.People = config.orDefaults(), max(1, config.People)
	folder, err := openFolder(config.Folder)
	if err != nil {
		return nil, err
	}
	s := &Server{
		host: host, config: config, folder: folder, stopping: make(chan struct{}),
		tables: map[int]*table{}, tokens: map[tokenHash]*table{},
	}
	if err := s.listen(); err != nil {
		folder.close()
		return nil, err
	}
	s.resumeTables()
	s.serve()
	return s, nil
}

func (s *Server) serve() {
	s.web = &http.Server{
		Handler: http.HandlerFunc(s.handle), MaxHeaderBytes: maxHeaderBytes, ReadTimeout: s.config.Hello, WriteTimeout: s.config.Hello,
		ErrorLog: log.New(io.Discard, "", 0), // or any stranger could fill the terminal
	}
	s.web.SetKeepAlivesEnabled(false)
	var listener net.Listener = s.listener
	if certificate := s.config.Certificate; certificate != nil {
		listener = tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{*certificate}})
	}
	s.workers.Go(func() {
		if err := s.web.Serve(listener); !s.isStopping() {
			s.logf("no more players can connect: %v", err)
		}
	})
}

// Invitation returns the URL that players join by. Whoever has it can take a seat.
func (s *Server) Invitation() string { return s.url }

// Exposed reports whether other machines can connect, with nothing encrypted.
func (s *Server) Exposed() bool {
	return s.config.Certificate == nil && !s.listener.address().IP.IsLoopback()
}

// Reload has each table look for edits to the rules. It does not wait.
func (s *Server) Reload() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.tables {
		signal(t.edited)
	}
}

// Close stops serving. The tables stay in the folder, and clients keep trying to return to them.
func (s *Server) Close() {
	s.stopOnce.Do(func() {
		s.mu.Lock()
		close(s.stopping)
		s.mu.Unlock()
		_ = s.web.Close() // it is of no more use either way
		defer time.AfterFunc(farewell, s.listener.dropAll).Stop()
		s.workers.Wait()
		s.folder.close()
	})
}

func (s *Server) isStopping() bool {
	select {
	case <-s.stopping:
		return true
	default:
		return false
	}
}

func (s *Server) admit() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.connections == s.config.Connections || s.isStopping() {
		return false
	}
	s.connections++
	s.workers.Add(1)
	return true
}

func (s *Server) release() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.connections--
	s.workers.Done()
}

func (s *Server) logf(format string, args ...any) { s.host.Log(fmt.Sprintf(format, args...)) }

// signal sends on a channel of one place, unless a signal is waiting there.
func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
