package main

import (
	"encoding/json"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"hotdeck/engine/match"
	"hotdeck/engine/wire"
)

func joinAsText(t *testing.T, invitation, saveDir string, flags ...string) *party {
	t.Helper()
	return startParty(t, append([]string{"join", invitation, "--text", "--save-dir", saveDir}, flags...)...)
}

func TestPlayersFinishAMatchThoughOneAndThenTheServerAreKilled(t *testing.T) {
	t.Parallel()
	for game, seats := range map[string]int{"doudizhu": 3, "duel": 2} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			serverDir, saveDir := t.TempDir(), t.TempDir()
			server, invitation := hostGame(t, serverDir, game)
			// The last player types each move, so the match waits for the test. The server's bot plays for the others.
			players := make([]*party, seats)
			for i := range players {
				players[i] = joinAsText(t, invitation, saveDir)
				if players[i].says("You have seat " + strconv.Itoa(i+1) + " at table 1"); i < seats-1 {
					players[i].typesNoMore()
				}
			}
			const tokenLine = `(?m)^[A-Z0-9]{20,}$`
			token := players[seats-1].types("bot", "token").prints(tokenLine)
			players[seats-1].kill()
			players[0].says("has left")

			typist := joinAsText(t, invitation, saveDir)
			if players[seats-1] = typist; typist.types("bot", "token").prints(tokenLine) != token {
				t.Fatalf("the same command took another seat:\n%s", &typist.stderr)
			}
			server.kill()
			for _, player := range players {
				player.says("The connection is lost")
			}
			if _, again := hostGame(t, serverDir, game); again != invitation {
				t.Fatalf("the invitation is now %s, and was %s", again, invitation)
			}

			typist.types(slices.Repeat([]string{"bot"}, 500)...)
			const lastLine = `\n(.*\bwins?\b.*)\n$`
			result := typist.finish(0).prints(lastLine)
			for _, player := range players {
				if got := player.finish(0).prints(lastLine); got != result {
					t.Errorf("one player is told %q, and another %q", got, result)
				}
			}
			if kept, _ := filepath.Glob(filepath.Join(saveDir, tokenFolder, "*")); len(kept) > 0 {
				t.Errorf("tokens outlast the match: %v", kept)
			}
		})
	}
}

func TestPipedLinesWaitForTheSeatsTurn(t *testing.T) {
	t.Parallel()
	_, invitation := hostGame(t, t.TempDir(), "testdata/toll")
	saveDir := t.TempDir()
	join := func(flags ...string) *party {
		return joinAsText(t, invitation, saveDir, append(flags, "--mod", "testdata/toll")...)
	}
	ann := join("--name", "Ann").types("why", "save x.json", "charge", "5")
	ann.says(`(?s)Waiting for one more player.*Start with bots: type "start"`)
	watcher := join("--spectate").types("charge")
	watcher.says("you are only watching")
	bob := join("--name", "Bob").types("who", "5", "charge", "bot")

	ann.finish(0).prints(`paid 10\nAll is paid\n$`)
	ann.says(`(?s)why is not available.*save is not available.*Bob takes seat 2`)
	bob.finish(0).prints(`(?s)Pay how much.*All is paid`)
	bob.prints("Seat 1: Ann\nSeat 2: you\n")
	watcher.finish(0).prints(`you are watching, .*paid 10\nAll is paid\n$`)
}

func TestAKeptTokenIsPrivateAndTakesTheSeatAgain(t *testing.T) {
	t.Parallel()
	_, invitation := hostGame(t, t.TempDir(), "testdata/toll", "--tables", "1")
	join := func(saveDir string, flags ...string) *party {
		return joinAsText(t, invitation, saveDir, append(flags, "--mod", "testdata/toll")...)
	}
	saveDir := t.TempDir()
	join(saveDir).types("start", "quit").finish(0)
	files, _ := filepath.Glob(filepath.Join(saveDir, tokenFolder, "*"))
	if len(files) != 1 {
		t.Fatalf("the token files are %v", files)
	}
	info, err := os.Stat(files[0])
	if check(t, err); info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the token's file has mode %v", info.Mode())
	}
	content, err := os.ReadFile(files[0])
	check(t, err)
	var stored storedToken
	if check(t, json.Unmarshal(content, &stored)); stored.Version != 1 {
		t.Errorf("the token's file has %s", content)
	}

	join(t.TempDir()).finish(statusFailed).says("every table is in use")
	join(t.TempDir(), "--token", "WRONG").finish(statusWrongCall).says("no seat has that token")
	first := join(t.TempDir(), "--token", stored.Token)
	first.says("You have seat 1")
	join(saveDir).types("quit").finish(0).says("You have seat 1")
	<-first.ended
	first.finish(statusFailed).says("You are no longer at the table")

	// The server no longer knows this one, so the runner asks for a new seat.
	check(t, os.WriteFile(files[0], []byte(`{"version":1,"token":"OLD"}`), 0o600))
	join(saveDir).finish(statusFailed).says(`(?s)Your last match there has ended.*every table is in use`)
}

func TestJoinNamesTheModsThatThePlayerLacks(t *testing.T) {
	t.Parallel()
	addOn := func(dir, version string) string {
		return writeFiles(t, dir, map[string]string{"mod.lua": `return { id = "ferry", version = "` + version + `", api = 1, depends = { toll = "*" } }`})
	}
	ferry, saveDir := addOn(t.TempDir(), "1.2.0"), t.TempDir()
	_, invitation := hostGame(t, t.TempDir(), "testdata/toll", "--with", ferry)
	joinAsText(t, invitation, saveDir).finish(statusFailed).says(`lack:\n  toll 1.0.0\n  ferry 1.2.0\nGive the game with --mod`)
	installed := addOn(filepath.Join(saveDir, "addons", "boat"), "1.1.0")
	joinAsText(t, invitation, saveDir, "--mod", "testdata/toll").finish(statusFailed).says(`lack:\n  ferry 1.2.0 \(you have 1.1.0\)\n`)

	joinAsText(t, invitation, saveDir, "--mod", "testdata/toll", "--with", ferry).says("You have seat 1 at table 1 of toll with ferry 1.2.0")
	addOn(installed, "1.2.0")
	joinAsText(t, invitation, saveDir, "--mod", "testdata/toll").says("You have seat 2 at table 1 of toll with ferry 1.2.0")
}

// answering is a server that has one answer to a player's hello.
func answering(message wire.Message) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if socket, err := websocket.Accept(w, r, nil); err == nil {
			text, _ := json.Marshal(message)
			_, _, _ = socket.Read(r.Context())
			_ = socket.Write(r.Context(), websocket.MessageText, text)
			_ = socket.Close(websocket.StatusNormalClosure, "")
		}
	}
}

func TestJoinSaysWhyItTookNoSeat(t *testing.T) {
	t.Parallel()
	serve := func(server *httptest.Server) string {
		t.Cleanup(server.Close)
		return server.URL + "/code"
	}
	strange := answering(wire.Message{Welcome: &wire.Welcome{Protocol: wire.Version, Mods: []match.Mod{{ID: "testdata/toll", Version: "\x1b[2J"}}}})
	secure := httptest.NewUnstartedServer(strange)
	secure.Config.ErrorLog = log.New(io.Discard, "", 0)
	secure.StartTLS()
	certificate := filepath.Join(t.TempDir(), "cert.pem")
	check(t, os.WriteFile(certificate, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw}), 0o600))
	hangingUp := http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	newer := answering(wire.Message{Bye: &wire.Error{Code: wire.WrongProtocol, Text: "the server speaks version 9"}})

	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"duel"}, statusWrongCall, "is not an invitation"},
		{[]string{serve(httptest.NewServer(http.NotFoundHandler()))}, statusWrongCall, "does not know this invitation"},
		{[]string{serve(httptest.NewServer(hangingUp))}, statusFailed, "cannot reach 127.0.0.1"},
		{[]string{serve(httptest.NewServer(newer))}, statusFailed, "speaks version 9"},
		{[]string{serve(secure)}, statusFailed, "give it with --trust"},
		{[]string{secure.URL, "--trust", certificate}, statusFailed, `  testdata/toll \x1b[2J`},
		{[]string{secure.URL, "--trust", "absent.pem"}, statusWrongCall, "--trust: open absent.pem"},
		{[]string{secure.URL, "--frames", "1"}, statusWrongCall, "--text has no frames"},
	} {
		var said strings.Builder
		status := execute(append([]string{"join", "--text"}, c.args...), &console{stdout: &said, stderr: &said})
		if status != c.status || !strings.Contains(said.String(), c.want) {
			t.Errorf("%v: got %d and %q, want %d and %q", c.args, status, &said, c.status, c.want)
		}
	}
}
