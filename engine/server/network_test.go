package server_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"hotdeck/engine/client"
	"hotdeck/engine/wire"
)

// cutter stands between a client and a site, and when asked, ends a connection in place of passing on its next bytes.
type cutter struct {
	invitation        string
	requests, replies atomic.Bool
}

func (s *site) behindCutter() *cutter {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.must(err)
	s.Cleanup(func() { _ = listener.Close() })
	address := s.address()
	c := &cutter{invitation: strings.Replace(s.Invitation(), address, listener.Addr().String(), 1)}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", address); err == nil {
				go pass(far, near, &c.requests)
				go pass(near, far, &c.replies)
			}
		}
	}()
	return c
}

func pass(to, from io.ReadWriteCloser, cut *atomic.Bool) {
	buffer := make([]byte, 1<<16)
	for n, err := from.Read(buffer); err == nil && !cut.Swap(false); n, err = from.Read(buffer) {
		_, _ = to.Write(buffer[:n]) // the other direction notices
	}
	_, _ = to.Close(), from.Close()
}

func TestAnActionIsDoneOnceWhicheverWayTheConnectionIsCut(t *testing.T) {
	t.Parallel()
	s := serve(t, solo)
	c := s.behindCutter()
	ann, err := s.dial(c.invitation, client.Options{})
	s.must(err)
	for i, cut := range []*atomic.Bool{&c.replies, &c.requests, &c.replies} {
		cut.Store(true)
		ann.do("fidget", nil)
		if ann.awaitNotice("Connected again"); ann.State().View.Counters[1].Value != float64(i+1) {
			t.Fatalf("after %d actions, the counters are %v", i+1, ann.State().View.Counters)
		}
	}
}

func TestARequestThatWasDoneIsNotDoneAgainAfterARestart(t *testing.T) {
	t.Parallel()
	s := serve(t)
	ann := s.sit(`{}`)
	s.sit(`{}`)
	const fidget = `"act":{"name":"fidget","revision":1}`
	ann.ask(fidget)
	ann = s.asIfKilled().sit(`{"token":"` + ann.seated.Token + `"}`)
	if reply := ann.ask(fidget); reply.Error != nil || ann.seated.Done != 1 || ann.update.View.Counters[1].Value != 1 {
		t.Errorf("got %v, %+v and %v", reply.Error, ann.seated, ann.update.View.Counters)
	}
}

func TestAClientGivesUpOnAServerThatStaysAway(t *testing.T) {
	t.Parallel()
	s := serve(t, solo)
	c := s.behindCutter()
	ann, err := s.dial(c.invitation, client.Options{Patience: time.Nanosecond})
	s.must(err)
	s.Close()
	if err := ann.try("add", nil); err == nil || !strings.Contains(err.Error(), "has not come back") {
		t.Errorf("got %v", err)
	}
}

func TestAFinishedTableIsClearedAtLastThoughItsPeopleStay(t *testing.T) {
	t.Parallel()
	s := serve(t, solo, goal("1"), func(s *site) { s.options.Abandon = time.Millisecond })
	ann := s.join(client.Options{})
	ann.do("add", nil)
	if ann.awaitEnd(wire.Closed); ann.State().View.Result == nil {
		t.Error("she did not get the result")
	}
}

func TestTLS(t *testing.T) {
	t.Parallel()
	public, private, _ := ed25519.GenerateKey(nil)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	if err != nil {
		t.Fatal(err)
	}
	s := serve(t, solo, func(s *site) {
		s.options.Certificate = &tls.Certificate{Certificate: [][]byte{certificate}, PrivateKey: private}
	})
	if _, err := s.dial(s.Invitation(), client.Options{}); err == nil || !strings.Contains(err.Error(), "certificate") {
		t.Errorf("without trusting it: got %v", err)
	}
	ann := s.join(client.Options{Trust: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})})
	ann.do("add", nil)
	ann.awaitTotal(2)
}
