package main

import (
	"io"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

func joinInWindow(t *testing.T, invitation string, flags ...string) *party {
	t.Helper()
	window := startParty(t, append([]string{"join", invitation, "--headless", "--script", "-", "--save-dir", t.TempDir()}, flags...)...)
	window.says("You (have|are)")
	return window
}

func TestAViewPlaysARemoteSeatAsItWouldALocalOne(t *testing.T) {
	t.Parallel()
	_, invitation := hostGame(t, t.TempDir(), "testdata/toll")
	mod := t.TempDir()
	check(t, os.CopyFS(mod, os.DirFS("testdata/toll")))
	ann := joinAsText(t, invitation, t.TempDir(), "--mod", mod, "--name", "Ann").types("charge", "5")
	ann.says("You have seat 1")
	window := joinInWindow(t, invitation, "--mod", mod)

	window.shows("2 true true false 1 Ann nil", `Me.seat, Rules.from_command_line, Rules.players_chosen, Rules.continuing, `+
		`select("#", Rules.open { players = 2 }), Rules.player_name(1), Rules.player_name(2)`)
	window.shows("nil nil nil nil nil 0", `Rules.saved(), Rules.resume(), Rules.watch(""), Rules.suggest(), Rules.record(), #Rules.seed()`)
	window.types(`eval function love.keypressed(key) Heard = key end`, "press f12", "wait 1").shows("f12", "Heard") // no workbench
	window.types("eval Me:pause()").comesToShow("false Pay how much?", "Me:view().paused, (Me:view().prompt or {}).text")
	window.types("wait 1", "press 2", "wait 2").comesToShow("5 5", `Me:view().state.paid, Me:query("owed")`) // the stock prompt

	main, err := os.ReadFile(filepath.Join(mod, "main.lua"))
	check(t, err)
	writeFiles(t, mod, map[string]string{"main.lua": string(main) + `function Motto() return "edited" end`})
	window.types("reload").shows("edited 5", "Motto(), Me:view().state.paid")
	window.shows("nil", `(Me:send("dance"))`)
	window.shows("true", `Me:send("charge")`)
	window.comesToShow("All is paid", "(Me:view().result or {}).text")
	ann.finish(0)

	window.shows("10", "Rules.open { save = false }:view().state.paid")
	window.types("eval Me = Rules.open {}").comesToShow("1 0 true", "Me:view().seat, Me:view().state.paid, Me:view().paused")
	window.comesToSay("Start with bots: press F6")
	window.types("press f6").comesToShow("false nil", "Me:view().paused, Rules.player_name(2)")
	window.finish(0)
}

func TestTheWindowSaysWhoHoldsUpTheMatch(t *testing.T) {
	t.Parallel()
	_, invitation := hostGame(t, t.TempDir(), "testdata/toll")
	ann := joinAsText(t, invitation, t.TempDir(), "--mod", "testdata/toll", "--name", "Ann")
	ann.says("You have seat 1")
	window := joinInWindow(t, invitation, "--mod", "testdata/toll")
	ann.kill()
	window.comesToSay("Waiting for Ann to come back")
}

func TestTheProfileIsKeptInANetworkMatch(t *testing.T) {
	t.Parallel()
	_, invitation := hostGame(t, t.TempDir(), "testdata/toll")
	saveDir := t.TempDir()
	for _, want := range []string{"1", "2"} {
		window := joinInWindow(t, invitation, "--mod", "testdata/toll", "--save-dir", saveDir)
		window.types(`eval local profile = require "hotdeck.profile" Kept = profile.open { visits = 0 } Kept.visits = Kept.visits + 1 profile.save()`)
		window.shows(want, "Kept.visits")
		window.finish(0)
	}
}

// valve is a way to a server that holds back what that sends while it is locked.
type valve struct{ sync.RWMutex }

// before returns the invitation that leads through the valve.
func (v *valve) before(t *testing.T, invitation string) string {
	address, err := url.Parse(invitation)
	check(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func(server string) {
		for player, err := listener.Accept(); err == nil; player, err = listener.Accept() {
			go v.pass(player, server)
		}
	}(address.Host)
	address.Host = listener.Addr().String()
	return address.String()
}

func (v *valve) pass(player net.Conn, address string) {
	defer func() { _ = player.Close() }()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	go func() {
		_, _ = io.Copy(server, player)
		_ = server.Close()
	}()
	_, _ = io.Copy(valved{v, player}, server)
}

type valved struct {
	*valve
	player io.Writer
}

func (v valved) Write(data []byte) (int, error) {
	v.RLock()
	defer v.RUnlock()
	return v.player.Write(data)
}

func TestAViewRunsOnWhileTheServerIsSlowOrDead(t *testing.T) {
	t.Parallel()
	server, invitation := hostGame(t, t.TempDir(), "testdata/toll", "--players", "1")
	var way valve
	window := joinInWindow(t, way.before(t, invitation), "--mod", "testdata/toll")
	window.comesToShow("false 10", `Me:view().paused, Me:query("owed")`)

	way.Lock()
	window.shows("nil the server has not replied yet true", `Me:send("charge")`)
	window.types(`eval for n = 1, 100 do Me:send("charge") Me:query("owed", n) end`).comesToSay("The server is slow to reply")
	window.shows("10", `Me:query("owed")`)
	way.Unlock()
	window.comesToShow("true", `Me:view().state.paid > 0 and Me:query("owed") == 10 - Me:view().state.paid`)

	server.kill()
	window.comesToSay("The connection is lost")
	window.shows("nil there is no connection to the server true", `Me:send("charge")`)
	window.shows("true", `Me:query("owed") < 10`)
	window.finish(0)
}

func TestTheDuelIsShownFromAnySeat(t *testing.T) {
	t.Parallel()
	_, invitation := hostGame(t, t.TempDir(), "duel")
	joinAsText(t, invitation, t.TempDir(), "--name", "Ann").says("You have seat 1")
	const findDuel = `eval for n = 1, 9 do local name, value = debug.getupvalue(love.load, n) if name == "duel" then Duel = value end end`
	for _, c := range []struct{ flag, want string }{{"--name=Bob", "nil Ann You"}, {"--spectate", "nil Ann Bob"}} {
		joinInWindow(t, invitation, c.flag).types("wait 2", findDuel).shows(c.want, "Duel.covered, Duel:seat_name(1), Duel:seat_name(2)")
	}
}
