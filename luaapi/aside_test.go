package luaapi_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/engine/random"
	"hotdeck/luaapi"
)

const lockerRules = `extend {
  zones = { { name = "locker", per_seat = true, visible = "all" } },
  counters = { { name = "stowed" } },
  actions = { { name = "stow", apply = function(game, seat)
    game:zone("shelf")[1]:move_to(game:zone("locker", seat))
    game:add_counter("stowed", 1)
  end } },
}`

// lockers is a game with an installed add-on, whose own zone holds two of the game's three clocks.
type lockers struct {
	*saveFolder
	addOn, away string
}

func stowClocks(t *testing.T) lockers {
	l := lockers{saveFolder: newSaveFolder(t, t.TempDir()), away: filepath.Join(t.TempDir(), "away")}
	l.addOn, l.installed = l.path("addons/lockers"), true
	l.release("1.0.0", "")
	write(t, filepath.Join(l.addOn, "mod.lua"), `return { id = "lockers", version = "1.0.0", api = 1, content = { "more" } }`)
	write(t, filepath.Join(l.addOn, "more", "locker.lua"), lockerRules)
	must(0, l.play(afresh, func(session *luaapi.Session) {
		for range 3 {
			send(t, session, "get", "clock")
		}
	}))
	l.act(continuing, "stow", "stow")
	return l
}

func (l lockers) release(version, more string) {
	write(l, filepath.Join(l.mod, "mod.lua"), `return { id = "game", version = "`+version+`", api = 1, rules = "game.lua" }`)
	write(l, filepath.Join(l.mod, "game.lua"), `kind { id = "thing", zone = "shelf", public_state = true }
		thing { id = "clock", text = "{hour}", state = { hour = 1 } }`+more+`
		return rules {
		  zones = { { name = "shelf", visible = "all" } },
		  actions = { { name = "get", choices = function() return { "clock" } end, apply = function(game, _, id) game:zone("shelf"):spawn(id) end } },
		  result = function() end,
		}`)
}

func (l lockers) remove()  { must(0, os.Rename(l.addOn, l.away)) }
func (l lockers) putBack() { must(0, os.Rename(l.away, l.addOn)) }

// shows compares each zone's ids and texts, and each counter.
func (l lockers) shows(session *luaapi.Session, want string) {
	l.Helper()
	var got []string
	for _, zone := range view(l, session).Zones {
		got = append(got, zone.Name)
		for _, card := range zone.Cards {
			got = append(got, fmt.Sprint(card.Get("id"), ":", card.Get("text")))
		}
	}
	for _, counter := range view(l, session).Counters {
		got = append(got, fmt.Sprint(counter.Name, "=", counter.Value))
	}
	if got := strings.Join(got, " "); got != want {
		l.Errorf("the table shows %q, want %q; said\n%s", got, want, &l.said)
	}
}

func TestARemovedAddOnsZoneWaitsInTheSave(t *testing.T) {
	l := stowClocks(t)
	l.remove()
	l.release("1.1.0", `migration { version = "1.1.0", apply = function(_, clocks) for _, c in ipairs(clocks) do c.state.hour = c.state.hour + 1 end end }`)
	for _, want := range []string{"shelf 3:2", "shelf 3:2 4:1"} {
		must(0, l.play(continuing, func(session *luaapi.Session) {
			l.shows(session, want)
			send(t, session, "get", "clock")
			if _, err := session.Match().Fork(luaapi.PlayerSeat, new(random.Stream)); err != nil {
				t.Error(err)
			}
			must(0, session.Load(must(session.Match().Record())))
		}))
	}
	l.heard(`what lies in zone "locker" is kept aside until lockers is back`, 2)
	l.putBack()
	must(0, l.play(continuing, func(session *luaapi.Session) { l.shows(session, "shelf 3:2 4:1 5:1 locker 1:2 2:2 stowed=2") }))
}

func TestARemovedAddOnsZoneWaitsThroughReloadsAndUndo(t *testing.T) {
	l := stowClocks(t)
	must(0, l.play(continuing, func(session *luaapi.Session) {
		send(t, session, "stow", nil)
		l.remove()
		session.Reload()
		l.shows(session, "shelf")
		send(t, session, match.ActionUndo, nil)
		l.shows(session, "shelf 3:1")

		replace(t, filepath.Join(l.mod, "game.lua"), `name = "shelf"`, `name = "shlef"`)
		replace(t, filepath.Join(l.mod, "game.lua"), `zone = "shelf"`, `zone = "shlef"`)
		session.Reload()
		l.heard(`a zone that these rules lack: unknown zone "shelf"`, 1) // the game's own is no add-on's
		l.release("1.0.0", "")

		send(t, session, "get", "clock")
		l.putBack()
		session.Reload()
		l.shows(session, "shelf 3:1 4:1 locker 1:1 2:1 stowed=2")
		send(t, session, match.ActionUndo, nil)
		l.shows(session, "shelf 3:1 locker 1:1 2:1 stowed=2")
	}))
}
