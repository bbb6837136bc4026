package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/internal/testenv"
)

// Mr. Rescue is a LÖVE game with its own main loop, image fonts, sprite batches and Ogg music.
func TestWindowPlaysMrRescue(t *testing.T) {
	game, s := testenv.NeedFile(t, "/usr/share/games/mrrescue/mrrescue.love"), newScreen(t)
	play := func(want string, commands ...string) {
		t.Helper()
		script := filepath.Join(t.TempDir(), "script")
		if err := os.WriteFile(script, []byte(strings.Join(commands, "\n")), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(strings.Fields(s.run("runner", "--script", script, game)), " "); got != want {
			t.Errorf("the game printed %q, want %q", got, want)
		}
	}
	press := func(keys ...string) string { return "press " + strings.Join(keys, "\nwait 2\npress ") + "\nwait 2" }

	// The options are fourth on the menu, and the window's scale is the first of them.
	play("768 256",
		"eval love.graphics.getWidth()",
		press("return", "down", "down", "down", "return", "left", "left"),
		"eval love.graphics.getWidth()")

	play("256 title true level true jumped true music true paused true",
		"eval love.graphics.getWidth(), 'title', state == STATE_SPLASH",
		press("return", "return", "return"), "wait 300", // the countdown
		"eval 'level', state == STATE_INGAME and map.back_batch:getCount() > 0",
		"eval START = player.y", "down s", "wait 5",
		"eval 'jumped', player.y < START",
		"eval 'music', next(music.instances):isPlaying()",
		press("escape"),
		"eval 'paused', state == STATE_INGAME_MENU")
}
