package luaapi_test

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi"
	"hotdeck/mods"
)

// playing is a headless game that takes its script a few lines at a time.
type playing struct {
	testing.TB
	game   *luaapi.Game
	script io.Writer
	synced chan struct{}
	ended  chan error
	stop   func()

	printed, said strings.Builder
	// inspect runs on the game's goroutine when the script says "eval inspect()".
	inspect func(L *lua.LState)
}

func startGame(t testing.TB, dir string, options luaapi.GameOptions, give ...string) *playing {
	t.Helper()
	return startOpened(t, dir, luaapi.Options{}, options, give...)
}

func startOpened(t testing.TB, dir string, opening luaapi.Options, options luaapi.GameOptions, give ...string) *playing {
	t.Helper()
	reader, writer := io.Pipe()
	p := &playing{TB: t, script: writer, synced: make(chan struct{}), ended: make(chan error, 1)}
	opening.Stdout, opening.Bundled = &p.printed, mods.Bundled
	mod, err := luaapi.Open(dir, opening)
	if err != nil {
		t.Fatal(err)
	}
	keptIn := options.SaveDir // the match and the profile reach the disk only in a test that gives one
	options.Script, options.SaveDir, options.Seed = reader, cmp.Or(keptIn, t.TempDir()), "1"
	options.Prepare = func(L *lua.LState) {
		L.SetGlobal("sync", L.NewFunction(func(*lua.LState) int { p.synced <- struct{}{}; return 0 }))
		L.SetGlobal("inspect", L.NewFunction(func(L *lua.LState) int { p.inspect(L); return 0 }))
	}
	options.Notify = func(_ string, notice *luaapi.Notice) {
		if notice != nil {
			for _, line := range notice.Lines {
				if !line.Code {
					fmt.Fprintln(&p.said, line.Text)
				}
			}
		}
	}
	newGame, closeSession := mod.NewGame, func() {}
	if mod.HasRules() {
		session, err := mod.NewSession(luaapi.SessionOptions{SaveDir: keptIn, Notify: options.Notify, Match: luaapi.MatchOptions{Seed: "1", Give: give}})
		if err != nil {
			t.Fatal(err)
		}
		newGame, closeSession = session.NewGame, session.Close
	}
	game, err := newGame(options)
	if err != nil {
		t.Fatal(err)
	}
	p.game = game
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		_, err := game.Run(ctx)
		closeSession()
		_ = reader.Close() // it cannot fail
		p.ended <- err
	})
	p.stop = func() { cancel(); running.Wait() }
	t.Cleanup(p.stop)
	return p
}

// try carries out the commands, and returns an error if the game ends first.
func (p *playing) try(commands ...string) error {
	fmt.Fprintf(p.script, "%s\neval sync()\n", strings.Join(commands, "\n"))
	select {
	case <-p.synced:
		return nil
	case err := <-p.ended:
		return fmt.Errorf("the game ended: %w", err)
	}
}

// do returns what the game printed meanwhile, with single spaces between the words.
func (p *playing) do(commands ...string) string {
	p.Helper()
	if err := p.try(commands...); err != nil {
		p.Fatalf("%v\n%s%s", err, &p.printed, &p.said)
	}
	defer p.printed.Reset()
	return strings.Join(strings.Fields(p.printed.String()), " ")
}

// heard returns the lines of the notices since it was last called.
func (p *playing) heard() string {
	defer p.said.Reset()
	return strings.TrimSpace(p.said.String())
}
