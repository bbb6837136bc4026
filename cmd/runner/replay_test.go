package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestATablesErrorLeavesAReplayOfIt(t *testing.T) {
	game, err := filepath.Abs("../../luaapi/testdata/auction")
	check(t, err)
	saves := t.TempDir()
	server, invitation := hostGame(t, saves, game, "--players", "1")
	joinAsText(t, invitation, t.TempDir(), "--mod", game).types("earn", "fail")
	server.says(`To see it again: runner replay .*error-`)
	files, err := filepath.Glob(filepath.Join(saves, "server", "recordings", "*.json"))
	if check(t, err); len(files) != 1 {
		t.Fatalf("got %v, want one replay", files)
	}
	startParty(t, "replay", files[0], game, "--verify").finish(statusFailed).prints(`fail at action 2, "Fail" by seat 1: .*bang`)
}

func TestASpectatorIsToldOfAWindowThatNeedsASeat(t *testing.T) {
	_, invitation := hostGame(t, t.TempDir(), "tiles")
	joinAsText(t, invitation, t.TempDir()).says("You have seat 1")
	startParty(t, "join", invitation, "--spectate", "--headless").finish(statusWrongCall).says("no public_info for a spectator: watch with --text")
	startParty(t, "join", invitation, "--spectate").says("watching as text instead")
}

func TestEachBundledViewShowsAReplayAndKeepsNothingOfIt(t *testing.T) {
	for _, game := range []string{"balatro-like", "doudizhu", "duel", "tetris", "tiles"} {
		t.Run(game, func(t *testing.T) {
			saves := t.TempDir()
			startParty(t, "play", game, "--seed", "3", "--save-dir", saves, "--no-watch").types("bot", "bot", "bot").finish(0)
			listing := func() string {
				entries, err := os.ReadDir(saves)
				check(t, err)
				var lines []string
				for _, entry := range entries {
					info, err := entry.Info()
					check(t, err)
					lines = append(lines, entry.Name()+" "+info.ModTime().String())
				}
				return strings.Join(lines, "\n")
			}
			before := listing()
			watcher := startParty(t, "replay", game, "--save-dir", saves, "--headless", "--script", "-")
			watcher.types(`eval Me = require("hotdeck.rules").resume() First = Me:view()`, "press up", "press up", "press up", "wait 15",
				"eval Me:view() ~= First", "press r", "wait 2").finish(0).prints("^true\n")
			if after := listing(); after != before {
				t.Errorf("the save folder went from\n%s\nto\n%s", before, after)
			}
		})
	}
}
