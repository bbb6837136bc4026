package luaapi_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/luaapi"
)

var monkeySteps = flag.Int("monkey-steps", 400, "the fewest random inputs that the poker table gets")

// pokerTable is a run of the poker game, worked by the keys or by a gamepad.
type pokerTable struct {
	*playing
	presses map[string]string // a script's line for each command
}

var pokerDevices = map[string]map[string]string{
	"keys": {
		"left": "press left", "right": "press right", "up": "press up", "down": "press down", "confirm": "press return",
		"back": "press escape", "primary": "press space", "secondary": "press d", "shift_right": "press e",
	},
	"pad": {
		"left": "pad press dpleft", "right": "pad press dpright", "up": "pad press dpup", "down": "pad press dpdown", "confirm": "pad press a",
		"back": "pad press b", "primary": "pad press x", "secondary": "pad press y", "shift_right": "pad press rightshoulder",
	},
}

const pokerHelpers = `eval run, board = require "view.run", require "view.board"
eval function rest() repeat love.update(0.1) until not run.busy end
eval function give(...) for _, id in ipairs { ... } do assert(run.me:send("give", id)) end rest() end
eval function keys(zone) return table.concat(run.view:zone(zone):map(function(card) return card.key or "?" end), ",") end`

func openPokerTable(t *testing.T, device, options string) *pokerTable {
	p := &pokerTable{startGame(t, "balatro-like", luaapi.GameOptions{}), pokerDevices[device]}
	p.do(pokerHelpers, "pad plug", `eval require("view.session").start("sandbox", { `+options+` })`, "wait 1")
	return p
}

// command gives each command in turn, and lets the table come to rest after it.
func (p *pokerTable) command(names string) {
	p.Helper()
	for name := range strings.FieldsSeq(names) {
		p.do(p.presses[name], "wait 2", "eval rest()")
	}
}

func (p *pokerTable) look(expression string) string {
	p.Helper()
	return p.do("eval " + expression)
}

func (p *pokerTable) expect(expression, want string) {
	p.Helper()
	if got := p.look(expression); got != want {
		p.Fatalf("%s is %q, want %q", expression, got, want)
	}
}

// loadPokerHelper runs a file of testdata/poker in the view, and makes its result a global of the same name.
func loadPokerHelper(game *playing, name string) {
	source, err := os.ReadFile(filepath.Join("testdata", "poker", name+".lua"))
	if err != nil {
		game.Fatal(err)
	}
	game.do(fmt.Sprintf(`eval %s = assert(loadstring(%q, %[1]q))()`, name, source))
}

func onEachPokerDevice(t *testing.T, options string, play func(p *pokerTable)) {
	for device := range pokerDevices {
		t.Run(device, func(t *testing.T) { play(openPokerTable(t, device, options)) })
	}
}

func TestPokerShopAndPackNeedNoMouse(t *testing.T) {
	onEachPokerDevice(t, "sandbox = true, dollars = 50, ante_scaling = 0.01", func(p *pokerTable) {
		p.command("confirm")
		first := p.look(`run.view:zone("hand")[1].key`)
		p.command("shift_right confirm")
		p.expect(`run.view:zone("hand")[2].key, board.zones.hand[2].raised`, first+" true")
		p.command("primary confirm")
		p.expect("run.view.phase", "shop")

		left := p.look(`run.view.state.dollars - run.view:zone("shop")[1].price`)
		p.command("confirm")
		p.expect(`run.view.state.dollars, #run.view:zone("shop")`, left+" 1")
		p.command("secondary")
		p.expect(`#run.view:zone("shop")`, "2")

		p.command("down right confirm") // past the voucher, to the pack of jokers that a first shop has
		p.expect("run.view.phase, run.view.state.pack.holds", "pack joker")
		second := p.look(`run.view:zone("pack")[2].key`)
		p.command("right confirm")
		p.expect(`run.view.phase, run.view:zone("jokers"):top().key`, "shop "+second)

		p.command("primary secondary")
		p.expect("run.view.state.totals.skips", "1")
	})
}

func TestPokerConsumableTakesTheSelectionOrAsks(t *testing.T) {
	onEachPokerDevice(t, "sandbox = true", func(p *pokerTable) {
		const enhancements = `run.view.prompt ~= nil, run.view:zone("hand")[1].enhancement, run.view:zone("hand")[8].enhancement`
		p.do(`eval give("glazier")`)
		p.command("confirm left up confirm down confirm")
		p.expect(enhancements, "true nil nil")
		p.command("back")
		p.expect(`run.view.prompt, keys("consumables")`, "nil glazier")
		p.command("left up confirm down confirm confirm primary")
		p.expect(enhancements, "false glass nil")

		p.do(`eval give("gilder")`)
		p.command("left confirm up confirm down confirm")
		p.expect(enhancements+", run.picked", "false glass gold 0")
	})
}

func TestPokerFocusReachesEverything(t *testing.T) {
	p := openPokerTable(t, "keys", "sandbox = true, dollars = 90, ante_scaling = 0.01")
	loadPokerHelper(p.playing, "wander")
	p.do(`eval give("spark", "cameo", "glazier", "bounty", "referral", "second_opinion", "extra_shelf", "star_atlas")`)
	p.command("left")
	p.expect("run.view.phase, wander()", "blinds")
	p.command("primary confirm")
	p.expect("run.view.phase, wander()", "round")
	p.command("primary primary")
	p.expect("run.view.phase, wander()", "shop")
	p.do(`eval give("tarot_crate")`)
	p.expect("run.view.phase, wander()", "pack")
}

func TestPokerPanelsHaveRoomForEveryBossAndTag(t *testing.T) {
	p := openPokerTable(t, "keys", "sandbox = true")
	loadPokerHelper(p.playing, "overflow")
	p.expect(`overflow("tag", "blind_tags")`, "")
	p.do(`eval give("second_opinion", "rust") run.view.info.sandbox = false`) // its button is shorter than the title
	p.expect(`overflow("boss", "next_boss")`, "")
}

func TestPokerHiddenCardsGoByTheirPlaces(t *testing.T) {
	p := openPokerTable(t, "keys", "sandbox = true, ante_scaling = 100")
	p.do(`eval give("spark", "cameo", "cold_open")`)
	p.command("primary right confirm right confirm")
	p.expect(`keys("hand"), run.shown.hand, run.shown.preview`, "?,?,?,?,?,?,?,? ? ? ? nil")
	p.command("primary")
	p.expect(`run.view.state.totals.cards_played, select(2, keys("hand"):gsub("?", ""))`, "2 6")

	p.do(`eval give("shell_game")`)
	p.command("up shift_right confirm down confirm")
	p.expect(`keys("jokers"), #board.zones.jokers`, "? 1")
}

func TestPokerPreviewIsWhatTheHandScores(t *testing.T) {
	p := openPokerTable(t, "keys", "sandbox = true, ante_scaling = 100")
	p.do(`eval give("spark")`)
	p.command("primary confirm right confirm")
	preview := p.look("run.shown.preview")
	p.command("primary")
	p.expect(`"Scores " .. run.view.state.score`, preview)

	p.do(`eval give("flicker", { id = "AS", enhancement = "lucky" })`, `eval require("view.selection").toggle(board.zones.hand:top())`)
	p.expect(`run.shown.preview:match("%D+")`, "Scores at least")
	p.do(`eval require("view.settings").set("preview", false)`)
	p.expect("run.shown.preview", "nil")
}

func TestPokerTableShowsScoresBeyondANumber(t *testing.T) {
	p := openPokerTable(t, "keys", "sandbox = true")
	p.do(`eval run.me:send("set", { "ante", 60 })`, "eval rest()")
	p.command("primary confirm primary")
	p.expect("type(run.view.info.target), run.view.state.totals.hands", "table 1")
	p.do(`eval huge = require("rules.huge").new(2, 400)`,
		`eval require("view.cues").scored { set = true, chips = huge, mult = huge }`,
		`eval require("view.cues").hand_finished { points = huge, score = huge }`, "wait 2")
	p.expect("run.shown.hand", "+2e400")
}

func TestPokerTableIsEditedInMidHand(t *testing.T) {
	dir := copyBundled(t, "balatro-like")
	p := &pokerTable{startGame(t, dir, luaapi.GameOptions{}, "spark"), pokerDevices["keys"]}
	p.do(pokerHelpers, `eval require("view.session").start("sandbox")`)
	p.command("primary confirm")
	replace(t, filepath.Join(dir, "view", "panels", "round.lua"), `T "Play hand"`, `T "Show them"`)
	replace(t, filepath.Join(dir, "view", "board.lua"), "raise = 28", "raise = 40")
	p.do("reload")
	p.command("right confirm")
	p.expect(`require("view.screen"):find("play").children[1].text, board.zones.hand[1].lift, run.picked`, "Show them 40 2")
	p.command("primary")
	p.expect("run.view.state.totals.cards_played", "2")
}

func TestPokerTableKeepsUpWithRandomInput(t *testing.T) {
	game := startGame(t, "balatro-like", luaapi.GameOptions{})
	loadPokerHelper(game, "monkey")
	const batch, patience = 20, 10_000 // one eval may take only so long
	unseen := "everything"
	for steps := 0; steps < *monkeySteps || unseen != ""; steps += batch {
		if steps > *monkeySteps+patience {
			t.Fatalf("it never came to: %s", unseen)
		}
		unseen = game.do(fmt.Sprintf("eval monkey.play(%d)", batch))
	}
	if said := game.heard(); said != "" {
		t.Errorf("the runner said:\n%s", said)
	}
}
