package main

import (
	"path/filepath"
	"testing"
)

func TestANewGamePlaysOverANetwork(t *testing.T) {
	t.Parallel()
	game := filepath.Join(t.TempDir(), "山谷 1")
	startParty(t, "new", game).finish(0)
	_, invitation := hostGame(t, t.TempDir(), game, "--players", "1", "--set", "rounds=1")
	player := startParty(t, "join", invitation, "--text", "--mod", game, "--save-dir", t.TempDir())
	player.prints(`Rest`)
	player.types("rest").prints(`\d+ fame to \d+`)
}
