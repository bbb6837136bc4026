package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"hotdeck/internal/testenv"
)

func TestAPackedGameJoinsAServer(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the game is packed as one executable without an extension")
	}
	t.Parallel()
	game := filepath.Join(t.TempDir(), "runner") // the test binary is the runner only under that name
	startParty(t, "pack", "testdata/tally", "-o", game).finish(0)
	for served, want := range map[string]string{"testdata/tally": "You have seat 1 at table 1 of tally.", "testdata/dice": "you lack:\n  dice 1.0.0"} {
		_, invitation := hostGame(t, t.TempDir(), served)
		said, _ := exec.Command(game, "--join", invitation, "--headless", "--frames", "1", "--save-dir", t.TempDir()).CombinedOutput()
		if !strings.Contains(string(said), want) {
			t.Errorf("at a server of %s it says %q, want %q", served, said, want)
		}
	}
}

func TestLOVERunsAPackedPlainGame(t *testing.T) {
	t.Parallel()
	love, dir := testenv.Need(t, "love"), t.TempDir()
	check(t, os.Mkdir(filepath.Join(dir, "data"), 0o755))
	for name, text := range map[string]string{
		"conf.lua":   `function love.conf(t) t.window, t.modules.audio, t.modules.graphics, t.modules.window = nil, false, false, false end`,
		"main.lua":   `for _, name in ipairs(love.filesystem.getDirectoryItems("data")) do print((love.filesystem.read("data/" .. name))) end os.exit()`,
		"data/猫.txt": "meow",
	} {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	packed := filepath.Join(t.TempDir(), "game.love")
	startParty(t, "pack", dir, "-o", packed).finish(0)
	command := exec.Command(love, packed)
	command.Env = append(os.Environ(), "SDL_VIDEODRIVER=dummy")
	if printed, err := command.Output(); err != nil || string(printed) != "meow\n" {
		t.Errorf("LÖVE printed %q: %v", printed, err)
	}
}
