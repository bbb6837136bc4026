package luaapi_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"hotdeck/luaapi"
	"hotdeck/mods"
)

const shelfGame = `kind { id = "thing", zone = "shelf", public_state = true }
return rules {
  zones = { { name = "shelf", visible = "all" } },
  actions = { { name = "get", free = true, check = function() return true end, apply = function(game, _, id) game:zone("shelf"):spawn(id) end } },
  queries = { title = function() return require "title" end },
  result = function() end, state = { title = require "title" },
}`

// shelves is a watched session of a small game, whose add-ons come and go.
type shelves struct {
	*testing.T
	session *luaapi.Session
	folder  string
	said    string
}

func openShelves(t *testing.T, with ...string) *shelves {
	game := fstest.MapFS{
		"mod.lua":  {Data: []byte(`return { id = "game", version = "1.0.0", api = 1, rules = "game.lua" }`)},
		"game.lua": {Data: []byte(shelfGame)}, "title.lua": {Data: []byte(`return "plain"`)},
	}
	mod := must(luaapi.OpenFS("game", game, luaapi.Options{With: with, Installed: true, SaveDir: t.TempDir()}))
	s := &shelves{T: t, folder: mod.AddOnFolder()}
	s.session = must(mod.NewSession(luaapi.SessionOptions{Watch: true, Notify: func(_ string, notice *luaapi.Notice) {
		if notice != nil {
			s.said += fmt.Sprintln(notice.Title, notice.Lines)
		}
	}}))
	t.Cleanup(s.session.Close)
	return s
}

// await reloads on each save, until the player is told something.
func (s *shelves) await(words string) {
	s.Helper()
	for deadline := time.After(30 * time.Second); !strings.Contains(s.said, words); {
		select {
		case <-s.session.Saves():
			s.session.Reload()
		case <-deadline:
			s.Fatalf("%q was never said, only:\n%s", words, s.said)
		}
	}
	s.said = ""
}

func (s *shelves) wantLamp(text any, inert bool) {
	s.Helper()
	if lamp := zone(s, s.session, "shelf")[0]; !inert && lamp.Get("text") != text || (lamp.Get("inert") == true) != inert {
		s.Fatalf("the lamp reads %v, and its inert is %v", lamp.Get("text"), lamp.Get("inert"))
	}
}

const lampManifest = `return { id = "lamp", version = "1.0.0", api = 1, depends = { game = "^1" }, content = { "things" } }`

func packLamp(t *testing.T, path, text string) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	must(0, archive.AddFS(fstest.MapFS{
		"Lamp/mod.lua": {Data: []byte(lampManifest)}, "Lamp/things/lamp.lua": {Data: fmt.Appendf(nil, "thing { text = %q }", text)},
	}))
	must(0, archive.Close())
	write(t, path, packed.String())
}

func TestAnInstalledZipComesChangesAndGoesInPlay(t *testing.T) {
	t.Parallel()
	s := openShelves(t)
	archive := filepath.Join(s.folder, "灯 lamp.zip")
	write(t, archive, "half a download")
	s.await("Add-ons left out: 灯 lamp.zip")
	packLamp(t, archive, "dim")
	s.await("Reloaded lamp/mod.lua, lamp/things/lamp.lua")
	send(t, s.session, "get", "lamp")
	s.wantLamp("dim", false)

	write(t, archive, "half a download")
	s.await("Nothing was reloaded")
	s.wantLamp("dim", false)
	packLamp(t, archive, "lit")
	s.await("Reloaded lamp/things/lamp.lua")
	s.wantLamp("lit", false)

	must(0, os.Remove(archive))
	s.await("Reloaded")
	s.wantLamp(nil, true)
	packLamp(t, archive, "back")
	s.await("Reloaded")
	s.wantLamp("back", false)
}

func TestAnInstalledFolderReloadsLikeTheGame(t *testing.T) {
	t.Parallel()
	s := openShelves(t)
	in := func(name string) string { return filepath.Join(s.folder, "my lamp", name) }
	write(t, in("things/lamp.lua"), `thing { text = "dim" }`)
	write(t, in("mod.lua"), lampManifest)
	s.await("Reloaded")
	send(t, s.session, "get", "lamp")

	write(t, filepath.Join(s.folder, "broken", "mod.lua"), `return {`)
	s.await("Add-ons left out: broken")
	replace(t, in("things/lamp.lua"), "dim", "lit")
	s.await("Reloaded lamp/things/lamp.lua")
	s.wantLamp("lit", false)

	replace(t, in("mod.lua"), "^1", "^2")
	s.await(`my lamp/mod.lua:1: mod "lamp" needs "game" in version "^2"`)
	s.wantLamp("lit", false)
	write(t, in("more/cellar.lua"), `extend { zones = { { name = "cellar", visible = "all" } }, counters = { { name = "damp" } } }`)
	write(t, in("mod.lua"), strings.Replace(lampManifest, `"things"`, `"things", "more"`, 1))
	s.await("lamp/more/cellar.lua")
	zone(t, s.session, "cellar")

	write(t, in("title.lua"), `return "lamplit"`)
	s.await("Reloaded lamp/title.lua")
	if title := must(s.session.Match().Query(luaapi.PlayerSeat, "title", nil)); title != "lamplit" {
		t.Errorf("a module that hides the game's gave %v", title)
	}

	must(0, os.Rename(in("."), filepath.Join(t.TempDir(), "bin")))
	s.await("Reloaded")
	s.wantLamp(nil, true)
}

func TestAZipThatIsGivenByNameReloads(t *testing.T) {
	t.Parallel()
	archive := filepath.Join(t.TempDir(), "lamp.zip")
	packLamp(t, archive, "dim")
	s := openShelves(t, archive)
	send(t, s.session, "get", "lamp")
	packLamp(t, archive+".new", "lit")
	must(0, os.Rename(archive+".new", archive))
	s.await("Reloaded lamp/things/lamp.lua")
	s.wantLamp("lit", false)
}

// The view reads nothing of this add-on until it is there, so only its coming can tell the view to load again.
func TestTheViewHearsOfAnAddOnThatComesOrGoes(t *testing.T) {
	t.Parallel()
	dir, saves := t.TempDir(), t.TempDir()
	write(t, filepath.Join(dir, "mod.lua"), `return { id = "game", version = "1.0.0", api = 1, rules = "game.lua" }`)
	write(t, filepath.Join(dir, "game.lua"), `rules { actions = { { name = "wait", apply = function() end } }, result = function() end }`)
	write(t, filepath.Join(dir, "main.lua"), `Locale, Version = require "hotdeck.locale", require("hotdeck.mods").version("french") or "none"`)
	game := startOpened(t, dir, luaapi.Options{Installed: true, SaveDir: saves}, luaapi.GameOptions{})
	look := func(want string) {
		t.Helper()
		if got := game.do("reload", `eval Version, Locale.set("fr"), Locale.text("Yes")`); got != want {
			t.Errorf("got %q, want %q; said %s", got, want, game.heard())
		}
	}
	look("none false Yes")
	french := filepath.Join(saves, "addons", "french")
	write(t, filepath.Join(french, "mod.lua"), `return { id = "french", version = "2.0.0", api = 1 }`)
	write(t, filepath.Join(french, "locale", "fr.lua"), `return { name = "Français", strings = { Yes = "Oui" } }`)
	look("2.0.0 true Oui")
	must(0, os.RemoveAll(french))
	look("none false Yes")
}

func TestThePokerWindowOutlivesAnAddOn(t *testing.T) {
	t.Parallel()
	saves := t.TempDir()
	harbour := filepath.Join(saves, "addons", "harbour")
	must(0, os.CopyFS(harbour, must(fs.Sub(mods.Bundled, "harbour"))))
	game := startOpened(t, "balatro-like", luaapi.Options{Installed: true, SaveDir: saves}, luaapi.GameOptions{}, "gull", "undertow", "lodestar")
	const inert = `eval require("view.play").me():view():zone("jokers")[1].inert == true`
	game.do("wait 5")
	must(0, os.Rename(harbour, filepath.Join(saves, "away")))
	if got := game.do("reload", "wait 5", inert); got != "true" {
		t.Errorf("without its add-on, whether a joker is inert is %q", got)
	}
	must(0, os.Rename(filepath.Join(saves, "away"), harbour))
	if got := game.do("reload", "wait 5", inert); got != "false" {
		t.Errorf("with its add-on back, whether a joker is inert is %q", got)
	}
}
