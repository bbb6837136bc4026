package server_test

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"hotdeck/engine/client"
	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/wire"
)

func (s *site) address() string {
	link, err := url.Parse(s.Invitation())
	s.must(err)
	return link.Host
}

func TestOnlyTheInvitationLetsAnyoneIn(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *site) { s.options.Address = "" })
	link := s.Invitation()
	if !strings.HasPrefix(link, "http://127.0.0.1:") || s.Exposed() {
		t.Errorf("by default it serves %s", link)
	}
	for _, wrong := range []string{link[:len(link)-1], link[:len(link)-1] + "0", link + "A", "http://" + s.address() + "/join/", "http://" + s.address()} {
		if _, err := s.dial(wrong, client.Options{}); !errors.Is(err, client.ErrWrongCode) {
			t.Errorf("%s: got %v", wrong, err)
		}
	}
	_, err := s.dial(" "+strings.ToLower(link)+"/\r\n", client.Options{})
	s.must(err)

	response, err := http.Get(link)
	s.must(err)
	defer func() { s.must(response.Body.Close()) }()
	if page, _ := io.ReadAll(response.Body); !strings.Contains(string(page), "runner join "+link) {
		t.Errorf("a browser gets %q", page)
	}
}

func TestABadMessageEndsOnlyItsOwnConnection(t *testing.T) {
	t.Parallel()
	s := serve(t)
	ann, bob := s.pair()
	bob.Close()
	deep := strings.Repeat("[", wire.MaxDepth+1) + strings.Repeat("]", wire.MaxDepth+1)
	for text, code := range map[string]wire.Code{
		`add`:                                    wire.Malformed,
		`null`:                                   wire.Malformed,
		`{"id":1}`:                               wire.Malformed,
		`{"auto":true}`:                          wire.Malformed,
		`{"id":1,"auto":true} 2`:                 wire.Malformed,
		`{"id":1,"auto":true,"start":true}`:      wire.Malformed,
		`{"id":1,"act":{"name":7}}`:              wire.Malformed,
		`{"id":1,"act":{"name":"add","seat":1}}`: wire.Malformed, // a connection has only its own
		`{"id":1,"act":{"name":"add","choice":"$?"}}`:         wire.Malformed,
		`{"id":1,"act":{"name":"add","choice":` + deep + `}}`: wire.Malformed,
		`{"sit":{}}`: wire.Malformed,
		`"` + strings.Repeat("a", wire.MaxRequest) + `"`: wire.Oversized,
	} {
		r := s.sit(`{"token":"` + bob.State().Token + `"}`)
		r.write(text)
		r.wantBye(code)
		r.awaitHangUp()
	}
	ann.do("add", nil)
	ann.wantTotal(1)
}

func TestAConnectionMustSayHelloAndSitInTime(t *testing.T) {
	t.Parallel()
	s := serve(t)
	for text, code := range map[string]wire.Code{`{"sit":{}}`: wire.Malformed, `{"hello":{"protocol":2,"novelty":1}}`: wire.WrongProtocol} {
		r := s.connect()
		r.write(text)
		r.wantBye(code)
	}

	s = serve(t, func(s *site) { s.options.Hello = time.Second })
	silent, err := net.Dial("tcp", s.address())
	s.must(err)
	mute, standing := s.connect(), s.connect()
	standing.write(`{"hello":{"protocol":1}}`)
	mute.awaitHangUp()
	standing.awaitHangUp()
	s.must(silent.SetDeadline(time.Now().Add(patience)))
	_, err = io.ReadAll(silent)
	s.must(errors.Join(err, silent.Close()))
}

func TestConnectionsAreBounded(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *site) { s.options.Connections = 2 })
	_, bob := s.pair()
	if _, err := s.dial(s.Invitation(), client.Options{}); err == nil || !strings.Contains(err.Error(), "too many connections") {
		t.Fatalf("got %v", err)
	}
	bob.Close()
	s.await("room", func() bool {
		_, err := s.dial(s.Invitation(), client.Options{Token: bob.State().Token})
		return err == nil
	})
}

func TestAHastyClientIsSlowedAndAFloodIsCutOff(t *testing.T) {
	t.Parallel()
	const rate, requests = 20, 26
	s := serve(t, func(s *site) { s.options.Rate = rate })
	ann, flooder := s.join(client.Options{}), s.sit(`{}`)
	for id := 1; id <= 100; id++ {
		flooder.write(fmt.Sprintf(`{"id":%d,"query":{"name":"echo"}}`, id))
	}
	flooder.wantBye(wire.TooFrequent)

	ann.Notices()
	began := time.Now()
	for range requests {
		ann.do("fidget", nil)
	}
	if took := time.Since(began); took < (requests-rate)*time.Second/rate {
		t.Errorf("%d requests took only %v", requests, took)
	}
	for _, notice := range ann.Notices() {
		if notice.Trouble {
			t.Errorf("she was told %q", notice.Text)
		}
	}
}

func TestTheClientKeepsBackWhatWouldEndItsConnection(t *testing.T) {
	t.Parallel()
	ann, _ := serve(t).pair()
	wantRefusal(t, ann.try("add", strings.Repeat("a", wire.MaxRequest)), "a server takes")
	ann.do("add", nil)
}

func TestAnActionOutOfTurnIsRefused(t *testing.T) {
	t.Parallel()
	s := serve(t)
	ann, bob := s.pair()
	wantRefusal(t, bob.try("add", nil), `you cannot "add" now`)
	ann.do("ask", nil)
	bob.await("the prompt", func(s client.State) bool { return s.View.Prompt != nil })
	wantRefusal(t, bob.try("answer", 10.0), "seat 2 cannot act now")
	wantRefusal(t, bob.Auto(s.context()), "nothing to do")
	s.must(ann.Auto(s.context()))
}

func TestAStaleAnswerIsRefused(t *testing.T) {
	t.Parallel()
	s := serve(t)
	ann, bob := s.pair()
	seen := ann.State().Revision
	bob.do("fidget", nil)
	s.must(ann.Send(s.context(), seen, match.Action{Name: "ask"})) // her choices are as they were

	answer, first := match.Action{Name: "answer", Choice: 10.0}, ann.State().Revision
	s.must(ann.Send(s.context(), first, answer))
	for _, revision := range []int{first, first + 100} { // the second question looks just like the first
		if err := ann.Send(s.context(), revision, answer); !errors.Is(err, client.ErrStale) {
			t.Errorf("at revision %d: got %v", revision, err)
		}
	}
	ann.do("answer", 20.0)
	ann.wantTotal(30)
	ann.do("undo", nil)
	ann.wantTotal(0)
}

func TestQueriesCarryAnyDataButNoObject(t *testing.T) {
	t.Parallel()
	s := serve(t)
	ann, _ := s.pair()
	data := plain.Record("list", plain.List(1.5, "$", false), "bytes", "\xff")
	for _, c := range []struct{ sent, want plain.Value }{{data, data}, {nil, nil}, {false, false}, {plain.Ref(1), 1.0}} {
		if got, err := ann.Query(s.context(), "echo", c.sent); err != nil || !plain.Equal(got, c.want) {
			t.Errorf("got %v, %v, want %v", got, err, c.want)
		}
	}
	_, err := ann.Query(s.context(), "ecko", nil)
	wantRefusal(t, err, `"echo"`)
}

func TestASlowClientIsDroppedAndHoldsUpNobody(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *site) { s.options.Backlog = 1 << 20 })
	ann := s.join(client.Options{})
	slow := s.sit(`{}`) // which reads no more
	ann.awaitStart()
	s.await("it to be dropped", func() bool {
		ann.do("shout", nil)
		ann.Events()
		return ann.State().Players[1].Status == wire.Away
	})
	ann.do("add", nil)
	s.join(client.Options{Token: slow.seated.Token}).wantTotal(1)
}

func TestRulesThatDoNotReturnHoldUpOnlyTheirOwnTable(t *testing.T) {
	t.Parallel()
	entered, leave := make(chan struct{}), make(chan struct{})
	s := serve(t, solo, func(s *site) {
		s.expose = map[string]any{"block": func() { close(entered); <-leave }}
	})
	stuck, outcome := s.join(client.Options{}), make(chan error)
	go func() { outcome <- stuck.try("block", nil) }()
	<-entered
	other := s.join(client.Options{})
	other.do("add", nil)
	other.awaitTotal(2)
	close(leave)
	s.must(<-outcome)

	wantCode(t, stuck.try("loop", nil), wire.RulesFailed)
	stuck.do("add", nil)
	stuck.awaitTotal(2)
}
