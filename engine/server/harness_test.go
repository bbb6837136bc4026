package server_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"hotdeck/engine/client"
	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/wire"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

// patience is how long a test waits for what must happen.
const patience = 60 * time.Second

// site is a server on loopback, with its mod and its save folder.
type site struct {
	testing.TB
	mod     string
	expose  map[string]any
	options luaapi.ServeOptions
	*luaapi.Server

	mu  sync.Mutex
	log strings.Builder
}

type option func(*site)

// serve hosts testdata/tally, unless an option names another mod.
func serve(t testing.TB, options ...option) *site {
	t.Helper()
	s := prepare(t, options...)
	s.must(s.start())
	return s
}

func prepare(t testing.TB, options ...option) *site {
	s := &site{TB: t, mod: "testdata/tally"}
	s.options.SaveDir, s.options.Address, s.options.StandIn = t.TempDir(), "127.0.0.1:0", time.Hour
	s.options.Notify = func(_ string, notice *luaapi.Notice) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if notice != nil {
			for _, line := range append(notice.Lines, luaapi.NoticeLine{Text: notice.Title}) {
				s.log.WriteString(line.Text + "\n")
			}
		}
	}
	for _, option := range options {
		option(s)
	}
	return s
}

func (s *site) start() error {
	mod, err := luaapi.Open(s.mod, luaapi.Options{Bundled: mods.Bundled, Expose: s.expose})
	if err != nil {
		return err
	}
	started, err := mod.Serve(s.options)
	if err == nil {
		s.Server = started
		s.Cleanup(started.Close)
	}
	return err
}

func goal(total string) option {
	return func(s *site) { s.options.Match.Set = []string{"goal=" + total} }
}

// solo leaves one seat of a table for a person.
func solo(s *site) { s.options.People = 1 }

// editable serves a copy of the mod, and watches it.
func editable(s *site) {
	dir := s.TempDir()
	s.must(os.CopyFS(dir, os.DirFS(s.mod)))
	s.mod, s.options.Watch = dir, true
}

// edit replaces some of the rules' text in one step.
func (s *site) edit(old, edited string) {
	s.Helper()
	path := filepath.Join(s.mod, "game.lua")
	text := s.read(path)
	if !strings.Contains(text, old) {
		s.Fatalf("the rules have no %q", old)
	}
	s.must(os.WriteFile(path+"~", []byte(strings.Replace(text, old, edited, 1)), 0o600))
	s.must(os.Rename(path+"~", path))
}

// asIfKilled serves a copy of the save folder as it is at this instant, with no chance for the server to add to it.
func (s *site) asIfKilled() *site {
	s.Helper()
	return serve(s.TB, func(next *site) {
		s.must(os.CopyFS(next.options.SaveDir, os.DirFS(s.options.SaveDir)))
		next.mod = s.mod
	})
}

func (s *site) file(name string) string { return filepath.Join(s.options.SaveDir, "server", name) }

func (s *site) has(name string) bool {
	_, err := os.Stat(s.file(name))
	return err == nil
}

func (s *site) read(path string) string {
	s.Helper()
	content, err := os.ReadFile(path)
	s.must(err)
	return string(content)
}

func (s *site) logged() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.String()
}

func (s *site) awaitLog(text string) {
	s.Helper()
	s.await("the log to say "+text, func() bool { return strings.Contains(s.logged(), text) })
}

func (s *site) await(what string, holds func() bool) {
	s.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatalf("waited in vain for %s; the server said:\n%s", what, s.logged())
		}
	}
}

func (s *site) must(err error) {
	if s.Helper(); err != nil {
		s.Fatalf("%v; the server said:\n%s", err, s.logged())
	}
}

func (s *site) context() context.Context {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	s.Cleanup(cancel)
	return ctx
}

// guest is a client of a site.
type guest struct {
	*client.Client
	site *site
}

func (s *site) dial(invitation string, options client.Options) (*guest, error) {
	c, err := client.Dial(s.context(), invitation, options)
	if err != nil {
		return nil, err
	}
	s.Cleanup(c.Close)
	return &guest{c, s}, nil
}

func (s *site) join(options client.Options) *guest {
	s.Helper()
	g, err := s.dial(s.Invitation(), options)
	s.must(err)
	return g
}

// pair fills a table of two.
func (s *site) pair() (ann, bob *guest) {
	s.Helper()
	ann, bob = s.join(client.Options{Name: "Ann"}), s.join(client.Options{Name: "Bob"})
	ann.awaitStart()
	return ann, bob
}

func (s *site) wantTurnedAway(options client.Options, code wire.Code) {
	s.Helper()
	_, err := s.dial(s.Invitation(), options)
	wantCode(s, err, code)
}

func wantCode(t testing.TB, err error, code wire.Code) {
	t.Helper()
	if got, ok := errors.AsType[*wire.Error](err); !ok || got.Code != code {
		t.Fatalf("got %v, want an error of code %s", err, code)
	}
}

func wantRefusal(t testing.TB, err error, text string) {
	t.Helper()
	if _, ok := errors.AsType[match.Refusal](err); !ok || !strings.Contains(err.Error(), text) {
		t.Fatalf("got %v, want a refusal that says %q", err, text)
	}
}

func (g *guest) try(name string, choice plain.Value) error {
	return g.Send(g.site.context(), g.State().Revision, match.Action{Name: name, Choice: choice})
}

func (g *guest) do(name string, choice plain.Value) {
	g.site.Helper()
	g.site.must(g.try(name, choice))
}

func (g *guest) await(what string, holds func(client.State) bool) {
	g.site.Helper()
	g.site.await(what, func() bool { return holds(g.State()) })
}

func (g *guest) awaitStart() {
	g.site.Helper()
	g.await("the start", func(s client.State) bool { return !s.Waiting })
}

func (g *guest) awaitTotal(total float64) {
	g.site.Helper()
	g.await("a total of "+plain.Format(total), func(s client.State) bool { return s.View.Counters[0].Value == total })
}

func (g *guest) awaitStatus(seat int, status wire.Status) {
	g.site.Helper()
	g.await("a seat to be "+string(status), func(s client.State) bool { return s.Players[seat-1].Status == status })
}

func (g *guest) awaitNotice(text string) {
	g.site.Helper()
	g.site.await("a notice of "+text, func() bool {
		return slices.ContainsFunc(g.Notices(), func(n wire.Notice) bool { return strings.Contains(n.Text, text) })
	})
}

func (g *guest) awaitEnd(code wire.Code) {
	g.site.Helper()
	g.await("the client to stop", func(s client.State) bool { return s.Err != nil })
	wantCode(g.site, g.State().Err, code)
}

func (g *guest) wantTotal(total float64) {
	if g.site.Helper(); g.State().View.Counters[0].Value != total {
		g.site.Fatalf("the counters are %v, want a total of %v", g.State().View.Counters, total)
	}
}
