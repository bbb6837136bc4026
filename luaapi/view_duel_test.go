package luaapi_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/luaapi"
)

// askingCards are free, and each sets off one thing that the stock widgets must show.
const askingCards = `
local function free(id, type, scripts, attack)
  card { id = id, name = id, faction = "neutral", type = type, cost = 0, attack = attack, health = attack, dealt = false, scripts = scripts }
end
free("Pup", "creature", { keywords = { { name = "swift" } } }, 2)
free("Fang", "gear", { cast = { { name = "equip" }, { name = "grow", attack = 3, health = 0, subject = "previous" } } })
free("Pit", "trap", { attacks = { trigger = "another", NONE = { { name = "spring" } } } })
free("Room", "spell", { cast = { { name = "widen" } } })
free("Maybe", "spell", { cast = { { name = "burn", amount = 3, is_optional_task = true } } })
free("Count", "spell", { cast = { { name = "ask_integer", ask_int_min = 1, ask_int_max = 6 }, { name = "burn", amount = "retrieve_integer" } } })
free("Aim", "spell", { cast = { { name = "strike", amount = 2 } } })
free("Sift", "spell", { cast = { { name = "take", subject = "index", src_container = "deck", subject_index = "top", subject_count = 3,
  needs_selection = true, selection_type = "equal", selection_count = 1 } } })
`

const (
	wounds = `eval (Me:view():zone("hero", 2)[1].tokens or {}).wound`
	kind   = `eval Me:view().prompt and Me:view().prompt.kind`
	logged = `eval Table.log.lines[#Table.log.lines].text`
)

// duelWith starts the duel with some of askingCards in hand, and with another window if main is not empty.
func duelWith(t *testing.T, main string, gifts ...string) *playing {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "duel")
	if err := os.CopyFS(dir, os.DirFS("../mods/duel")); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(dir, "cards", "asking.lua"), askingCards)
	if main == "" {
		main = strings.Join(readLines(t, filepath.Join(dir, "main.lua")), "\n") + "\nfunction Expose() Table, Me = duel, players[1] end"
	}
	write(t, filepath.Join(dir, "main.lua"), main)
	return startGame(t, dir, luaapi.GameOptions{}, gifts...)
}

// startDuel leaves the start screen by one of its buttons. Foe is the name of the other hero.
func startDuel(t *testing.T, button string, gifts ...string) *playing {
	t.Helper()
	game := duelWith(t, "", gifts...)
	game.do("wait 1", "eval Expose()", tableTools, touch(button), "wait 1", "eval Expose()",
		`eval Foe = Me:view():zone("hero", 2)[1].name`)
	return game
}

func TestScriptsAskAboveAWindowWithNoPromptCode(t *testing.T) {
	for _, c := range []struct{ card, kind, keys, want string }{
		{"Maybe", "confirm", "y", "3"}, {"Maybe", "confirm", "n", "nil"}, {"Count", "number", "4 up return", "5"},
		{"Aim", "target", "2", "2"}, {"Aim", "target", "escape", "nil"}, {"Sift", "select", "3 return", "nil"},
	} {
		t.Run(c.card+" "+c.keys, func(t *testing.T) {
			game := duelWith(t, bareWindow, c.card)
			game.prints("true "+c.kind, `eval Me:send("play", "`+c.card+`")`, "wait 1", kind)
			for key := range strings.FieldsSeq(c.keys) {
				game.do("press "+key, "wait 1")
			}
			game.prints("nil "+c.want, "wait 1", kind, wounds)
		})
	}
}

func TestScriptsAskOnTheStockTable(t *testing.T) {
	game := startDuel(t, "Play the bot", "Maybe", "Count", "Aim", "Sift")
	game.prints("confirm Maybe 3", touch("Maybe"), kind, "eval Table.question.source.name", touch("option 1"), wounds)
	game.prints("number 5", touch("Count"), kind, touch("+"), touch("Confirm"), wounds)
	before := game.do(logged)
	game.prints("You cast Aim Aim", touch("Aim"), logged, "eval Table.asking.card.name")
	game.prints(before, touch("Cancel"), logged)
	game.prints("nil 5 "+before, touch("Aim"), touch("Decline"), kind, wounds, logged)
	game.prints("select nil", touch("Sift"), kind, touch("option 2"), "eval Table:reloaded()", touch("Confirm"), kind)
}

func TestTheStockTableShowsWhatScriptsDo(t *testing.T) {
	game := startDuel(t, "Play the bot", "Pup", "Fang", "Pit", "Room")
	game.do(`eval function Sprite(name) for _, s in ipairs(Table.board.sprites) do if s.card.name == name then return s end end end ` +
		`function Mark(back) return Table.marks.list[#Table.marks.list - back] end`)
	game.prints("field", touch("Pup"), `eval Sprite("Pup").place.name`)
	game.prints("field +3 attack", drag("Fang", "Pup"), `eval Sprite("Fang").place.name, Mark(0).text`)
	game.prints("1", `eval Slots = Sprite("Pup").place.slots`, touch("Room"), `eval Sprite("Pup").place.slots - Slots`)
	game.prints("true", `eval local a, b = require("hotdeck.ui.board").spot_in, Sprite("Pup") print(a(b.place, 6, 6).y == b.spot.y)`)
	game.prints("0", touch("Pit"), "move 0 0", "wait 30", `eval Sprite("Pit").turn`)
	game.prints("5 -5 health true 90", `eval Drag("Pup", Foe)`, wounds, "eval Mark(0).text, Mark(1).to.x == At(Foe)",
		`eval math.deg(Sprite("Pup").spot.angle)`)
}

func TestTheBotWaitsBetweenItsActions(t *testing.T) {
	game := startDuel(t, "Play the bot")
	turn := "eval Me:view().turn"
	game.prints("2 Bot's turn", touch("End turn"), "wait 60", turn, logged)
	game.prints("1", `eval require("hotdeck.rules").bot_delay = 0`, "wait 2", turn)
}

func TestACurtainFallsBetweenTwoPlayers(t *testing.T) {
	game := startDuel(t, "Two at one keyboard")
	state := "eval Table.view.seat, Table.covered ~= nil"
	game.prints("1 true 1 false", state, "press return", "wait 1", state)
	game.prints("2 true 2 true", touch("End turn"), state, touch("End turn"), state)
	game.prints("2 false true", touch("Show my cards"), state, `eval Table.board.by_address["hand 1 1"].card.hidden`)
}
