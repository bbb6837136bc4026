package main

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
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

func TestWindowReloadsMrRescueInMidLevel(t *testing.T) {
	archive, err := zip.OpenReader(testenv.NeedFile(t, "/usr/share/games/mrrescue/mrrescue.love"))
	check(t, err)
	defer func() { _ = archive.Close() }()
	game := t.TempDir()
	check(t, os.CopyFS(game, archive))
	edit := func(file, old, edited string) {
		source, err := os.ReadFile(filepath.Join(game, file))
		check(t, err)
		check(t, os.WriteFile(filepath.Join(game, file), bytes.Replace(source, []byte(old), []byte(edited), 1), 0o644))
	}
	run := prompt(newScreen(t), game)
	const (
		jump = "eval player:jump() print(player.yspeed, player.jumps) player.yspeed = 0"
		look = "eval state == STATE_INGAME, tostring(player), tostring(map), player.x, #map.fire, next(music.instances):isPlaying()"
	)
	run.do("press return", "wait 2", "press return", "wait 2", "press return", "wait 300", "down right", "wait 10", "up right", "wait 60")
	if got := run.do(jump); got != "-135\tnil\n" {
		t.Fatalf("before the edit a jump gives %q", got)
	}
	before := run.do(look)

	edit("player.lua", "JUMP_POWER = 135", "JUMP_POWER = 200")
	edit("player.lua", "function Player:jump()", "function Player:jump() self.jumps = (self.jumps or 0) + 1")
	magenta, hud := color.RGBA{R: 255, B: 255, A: 255}, image.NewRGBA(image.Rect(0, 0, 256, 32))
	draw.Draw(hud, hud.Rect, image.NewUniform(magenta), image.Point{}, draw.Src)
	var encoded bytes.Buffer
	check(t, png.Encode(&encoded, hud))
	check(t, os.WriteFile(filepath.Join(game, "data", "hud2.png"), encoded.Bytes(), 0o644))

	if after := run.do("reload", look); after != before {
		t.Errorf("the level was %q, and is %q", before, after)
	}
	shot := filepath.Join(t.TempDir(), "shot.png")
	if got := run.do(jump, "wait 2", "screenshot "+shot); got != "-200\t1\n" {
		t.Errorf("after the edit a jump gives %q", got)
	}
	if said := run.finish(); !strings.Contains(said, "Reloaded data/hud2.png, player.lua in ") || strings.Contains(said, "restart") {
		t.Errorf("the runner said:\n%s", said)
	}
	stored, err := os.ReadFile(shot)
	check(t, err)
	picture, err := png.Decode(bytes.NewReader(stored))
	check(t, err)
	if got := picture.At(2, picture.Bounds().Dy()-2); got != magenta {
		t.Errorf("the corner of the HUD is %v", got)
	}
}
