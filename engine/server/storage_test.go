package server_test

import (
	"encoding/json"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"hotdeck/engine/client"
	"hotdeck/engine/match"
	"hotdeck/engine/wire"
	"hotdeck/engine/world"
)

func TestAKilledServerResumesEveryMatch(t *testing.T) {
	t.Parallel()
	s := serve(t)
	ann, bob := s.pair()
	cy := s.join(client.Options{Name: "Cy"})
	ann.do("add", nil)
	bob.awaitTotal(1)
	bob.do("ask", nil)
	bob.do("answer", 10.0)

	next := s.asIfKilled()
	if !strings.Contains(next.logged(), "the invitation has changed") { // as the first still has the port
		t.Errorf("the server said %q", next.logged())
	}
	bob = next.join(client.Options{Token: bob.State().Token})
	if state := bob.State(); state.Seat != 2 || state.View.Prompt == nil || state.Players[0] != (wire.Player{Seat: 1, Name: "Ann", Status: wire.Away}) {
		t.Fatalf("got %+v", state)
	}
	bob.do("answer", 20.0)
	bob.wantTotal(31)

	cy = next.join(client.Options{Token: cy.State().Token})
	if state := next.join(client.Options{}).State(); state.Table != 2 || state.Seat != 2 {
		t.Errorf("a newcomer is at %+v", state)
	}
	cy.awaitStart()
}

func TestClientsFindARestartedServerByThemselves(t *testing.T) {
	t.Parallel()
	s := serve(t)
	ann, bob := s.pair()
	watcher, link := s.join(client.Options{Spectate: true}), s.Invitation()
	s.Close()
	ann.await("the loss", func(s client.State) bool { return !s.Connected })
	sent := make(chan error)
	go func() { sent <- ann.try("add", nil) }()
	if s.must(s.start()); strings.Contains(s.logged(), "is taken") {
		t.Skip("another program took the port in between")
	}
	if s.must(<-sent); s.Invitation() != link {
		t.Errorf("the invitation was %s, and is %s", link, s.Invitation())
	}
	bob.awaitTotal(1)
	watcher.awaitTotal(1)
}

func TestAFailedWriteRefusesTheAction(t *testing.T) {
	t.Parallel()
	s := serve(t)
	ann := s.join(client.Options{})
	obstacle := s.file("table-1.json.draft")
	obstruct := func() { s.must(os.MkdirAll(filepath.Join(obstacle, "full"), 0o700)) }
	obstruct()
	s.wantTurnedAway(client.Options{}, wire.NotSaved)
	wantCode(t, ann.Start(s.context()), wire.NotSaved)
	s.must(os.RemoveAll(obstacle))

	bob := s.join(client.Options{})
	ann.awaitStart()
	ann.do("ask", nil)
	ann.do("answer", 10.0)
	bob.Events()
	obstruct()
	wantCode(t, ann.try("answer", 10.0), wire.NotSaved)
	s.awaitLog("cannot be saved")
	s.must(os.RemoveAll(obstacle))
	ann.do("answer", 20.0)
	bob.awaitTotal(30)
	if events := namesOf(bob.Events()); !slices.Equal(events, []string{"added"}) {
		t.Errorf("the other seat heard of %v", events)
	}
}

// fixtureToken is that of seat 1 in testdata/formats.
const fixtureToken = "AAAAAAAAAAAAAAAAAAAAAAAAAA"

func fromFixtures(s *site) { s.must(os.CopyFS(s.file(""), os.DirFS("testdata/formats"))) }

func TestFormat1StillLoads(t *testing.T) {
	t.Parallel()
	s := serve(t, fromFixtures)
	if !strings.HasSuffix(s.Invitation(), "/join/BBBBBBBBBBBBBBBBBBBBBBBBBB") {
		t.Errorf("the invitation is %s", s.Invitation())
	}
	ann := s.join(client.Options{Token: fixtureToken})
	ann.do("answer", 20.0)
	ann.awaitTotal(33)
}

func TestAFileThatCannotBeUsedIsReportedAndLeftAlone(t *testing.T) {
	t.Parallel()
	for want, spoil := range map[string]*strings.Replacer{
		"needs a newer runner": strings.NewReplacer(`"table": 1`, `"table": 2`),
		"damaged: line":        strings.NewReplacer(`"people":`, `people:`),
		"room for 0":           strings.NewReplacer(`"room": 1`, `"room": 0`),
		"and 2 seats":          strings.NewReplacer(`"room": 1`, `"room": 3`),
		"not a stored match":   strings.NewReplacer(`"match":`, `"mulch":`),
		"another game":         strings.NewReplacer(`"tally"`, `"other"`),
	} {
		s := prepare(t, fromFixtures)
		spoilt := spoil.Replace(s.read(s.file("table-1.json")))
		s.must(os.WriteFile(s.file("table-1.json"), []byte(spoilt), 0o600))
		s.must(s.start())
		number := s.join(client.Options{}).State().Table
		if log := s.logged(); number != 2 || !strings.Contains(log, want) || !strings.Contains(log, "table-1.json") || s.read(s.file("table-1.json")) != spoilt {
			t.Errorf("want %q, but a newcomer is at table %d, and the server said %q", want, number, log)
		}
	}
	for _, spoilt := range []string{`{"invitation":2}`, `{"invitation":1,"code":""}`, `{"invit`} {
		s := prepare(t, fromFixtures)
		s.must(os.WriteFile(s.file("invitation.json"), []byte(spoilt), 0o600))
		if err := s.start(); err == nil || !strings.Contains(err.Error(), "invitation.json") || s.read(s.file("invitation.json")) != spoilt {
			t.Errorf("%s: got %v", spoilt, err)
		}
	}
}

func TestTheFolderIsOneServersAndPrivate(t *testing.T) {
	t.Parallel()
	s := serve(t)
	token := s.join(client.Options{}).State().Token
	second := prepare(t, func(second *site) { second.options.SaveDir = s.options.SaveDir })
	if err := second.start(); err == nil || !strings.Contains(err.Error(), "another runner is using it") {
		t.Errorf("a second server: got %v", err)
	}
	if strings.Contains(s.read(s.file("table-1.json")), token) {
		t.Error("the token is stored as it is")
	}
	for name, want := range map[string]fs.FileMode{"": 0o700, "invitation.json": 0o600, "table-1.json": 0o600} {
		info, err := os.Stat(s.file(name))
		if s.must(err); info.Mode().Perm() != want && runtime.GOOS != "windows" {
			t.Errorf("%q has mode %v", name, info.Mode())
		}
	}
}

func TestAPortThatIsAskedForAndTakenIsAnError(t *testing.T) {
	t.Parallel()
	first := serve(t)
	_, port, _ := net.SplitHostPort(first.address())
	for _, address := range []string{first.address(), ":" + port, port} {
		second := prepare(t, func(s *site) { s.options.Address = address })
		if err := second.start(); err == nil || !strings.Contains(err.Error(), "cannot serve on "+first.address()) {
			t.Errorf("%s: got %v", address, err)
		}
	}
}

func TestAHostnameGivesAUsableInvitationOrAnError(t *testing.T) {
	t.Parallel()
	for hostname, want := range map[string]string{
		"games.example.com": "http://games.example.com:", "2001:db8::1": "http://[2001:db8::1]:", "[2001:db8::1]": "http://[2001:db8::1]:",
	} {
		if s := serve(t, func(s *site) { s.options.Hostname = " " + hostname + " " }); !strings.HasPrefix(s.Invitation(), want) {
			t.Errorf("%q: the invitation is %s", hostname, s.Invitation())
		}
	}
	for _, hostname := range []string{"example.com:8080", "https://example.com", "example.com/", "[::1]:80", "my pc"} {
		s := prepare(t, func(s *site) { s.options.Hostname = hostname })
		if err := s.start(); err == nil || !strings.Contains(err.Error(), "with no scheme or port") {
			t.Errorf("%q: got %v", hostname, err)
		}
	}
}

// storedTable is as much of a table's file as the tests look at.
type storedTable struct {
	Revision int
	People   []struct{ Done int64 }
	Match    struct {
		World struct {
			Seed    string
			Streams map[string]json.RawMessage
			State   map[string]any
			Objects []struct {
				ID, Seat         int
				Zone, Definition string
				Pose             world.Pose
			}
		}
	}
}

func (s *site) stored(name string) (table storedTable) {
	s.Helper()
	s.must(json.Unmarshal([]byte(s.read(s.file(name))), &table))
	return table
}

func TestTicksAreSavedASecondsWorthAtATime(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *site) { s.mod = "tetris" })
	ann := s.join(client.Options{})
	_, err := ann.Query(s.context(), "no such thing", nil) // which must not stop time
	wantRefusal(t, err, "no such thing")
	tick := func() { s.must(ann.Send(s.context(), 0, match.Action{Name: match.ActionTick, Times: 3})) }
	saved := func() bool { return s.stored("table-1.json").Revision == ann.State().Revision }
	tick()
	s.await("the save", saved)
	tick()
	if s.Close(); !saved() {
		t.Error("the last ticks were not saved at the exit")
	}
}

func TestTicksThatCannotBeSavedLeaveNoViewStale(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *site) { s.mod = "tetris" })
	ann := s.join(client.Options{})
	s.must(os.MkdirAll(filepath.Join(s.file("table-1.json.draft"), "full"), 0o700))
	ann.do(match.ActionTick, nil)
	ann.awaitNotice("cannot save")
	wantRefusal(t, ann.try("dance", nil), `you cannot "dance"`)
}
