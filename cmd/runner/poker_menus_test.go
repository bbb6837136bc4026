package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const pokerSetup = `rules.seed(), view():zone("run"):map(function(card) return card.key end)`

func TestPokerMachineAllowsOnlyItsListedMoves(t *testing.T) {
	t.Parallel()
	w := launchPoker(t, "balatro-like", t.TempDir())
	w.eval(`m = love.filesystem.load("view/machine.lua")() ` +
		`function try(move, name) local ok, why = pcall(m[move], name) return ok and m.state .. "/" .. m.top() or why:match("[^:]*$") end`)
	for _, step := range [][3]string{
		{"go", "new_run", "splash does not lead to new_run"},
		{"open", "options", "splash does not open options"},
		{"go", "menu", "menu/menu"},
		{"go", "men", "menu does not lead to men"},
		{"open", "pause", "menu does not open pause"},
		{"go", "new_run", "new_run/new_run"},
		{"open", "question", "new_run/question"},
		{"go", "blind_select", "blind_select/blind_select"},
		{"open", "pause", "blind_select/pause"},
		{"open", "pause", "pause does not open pause"},
		{"open", "options", "blind_select/options"},
		{"follow", "hand", "hand/options"},
		{"close", "", "hand/pause"},
		{"go", "splash", "hand does not lead to splash"},
		{"go", "game_over", "game_over/game_over"},
		{"close", "", "game_over/game_over"},
		{"go", "menu", "menu/menu"},
	} {
		w.is(fmt.Sprintf("try(%q, %q)", step[0], step[1]), step[2])
	}
}

func TestPokerGoesFromSplashToARunByKeys(t *testing.T) {
	t.Parallel()
	w := launchPoker(t, "balatro-like", t.TempDir())
	w.at("splash")
	w.do("wait 130")
	w.at("question")
	w.press("escape return up up right down right right")
	w.write("qed7")
	w.press("q backspace down")
	w.press("right return")
	w.at("blind_select")
	w.is(pokerSetup, "qed tin, copper, jade, riverboat")
	w.press("space")
	for key, screen := range map[string]string{"r": "run_info", "v": "deck", "p": "pause", "escape": "pause"} {
		w.press(key)
		w.at(screen)
		w.press(key)
		w.at("hand")
	}
}

func TestPokerGoesFromSplashToARunByPad(t *testing.T) {
	t.Parallel()
	w := launchPoker(t, "balatro-like", t.TempDir())
	w.pad("start b a rightshoulder dpleft a")
	w.at("keyboard")
	w.pad("a dpright a a y")
	w.do("pad axis lefty 0.7", "wait 2", "pad axis lefty 0.5", "wait 2", "pad axis lefty 0.9", "wait 2", "pad axis lefty 0", "wait 2")
	w.pad("a b dpright a")
	w.is(pokerSetup, "ABK tin, riverboat")
	w.pad("x start")
	w.is("machine.state, machine.top()", "hand pause")
	w.do("pad down dpdown", "wait 90", "pad up dpdown", "wait 2")
	w.is("menus.focused.id", "seed")
	w.pad("dpup a")
	w.is("machine.top(), menus.focused.id", "menu continue")
}

// unreachedButtons lists the buttons of the top screen that no run of arrows leads to.
const unreachedButtons = `eval function unreached() local layer = menus.layers[#menus.layers] ` +
	`local queue, seen, missed = { menus.focused }, { [menus.focused] = true }, {} ` +
	`for _, from in ipairs(queue) do for _, key in ipairs { "up", "down", "left", "right" } do ` +
	`if not from.nudge or key == "up" or key == "down" then menus.focused = from menus:keypressed(key) ` +
	`if not seen[menus.focused] then seen[menus.focused], queue[#queue + 1] = true, menus.focused end end end end ` +
	`for _, b in ipairs(layer.buttons) do if b.focusable ~= false and not seen[b] then missed[#missed + 1] = b.id end end ` +
	`local r = layer.root if r.x < 0 or r.y < 0 or r.x + r.w > 1280 or r.y + r.h > 720 then missed[#missed + 1] = "off screen" end ` +
	`return table.concat(missed, ", ") end`

// pokerTour is a way through every screen: the button to click, and where that leads.
var pokerTour = [][2]string{
	{"options", "options"}, {"close", "menu"}, {"collection", "collection"}, {"page>", "collection"}, {"shelf hand", "collection"},
	{"shelf statistics", "collection"}, {"close", "menu"}, {"new_run", "new_run"}, {"stake<", "new_run"}, {"back", "menu"},
	{"tutorial", "hint"}, {"leave", "menu"}, {"sandbox", "picker"}, {"shelf voucher", "picker"}, {"card 1", "picker"},
	{"close", "blind_select"}, {"pause", "pause"}, {"deck", "deck"}, {"close", "pause"}, {"run_info", "run_info"},
	{"tab 2", "run_info"}, {"tab 3", "run_info"}, {"tab 4", "run_info"}, {"close", "pause"}, {"menu", "menu"},
}

func TestPokerScreensFitAndTheArrowsReachEveryButton(t *testing.T) {
	t.Parallel()
	w := openPokerMenu(t, t.TempDir())
	w.do(unreachedButtons)
	for range 2 {
		for _, step := range pokerTour {
			w.click(step[0])
			if w.at(step[1]); step[1] != "blind_select" {
				w.press("tab")
				w.is("machine.top(), unreached()", step[1])
			}
		}
		w.click("language>")
	}
}

func TestPokerScreensKeepTheirPlaceThroughAReload(t *testing.T) {
	t.Parallel()
	mod := filepath.Join(t.TempDir(), "poker")
	if err := os.CopyFS(mod, os.DirFS("../../mods/balatro-like")); err != nil {
		t.Fatal(err)
	}
	kit := filepath.Join(mod, "view", "screens", "kit.lua")
	source, err := os.ReadFile(kit)
	if err != nil {
		t.Fatal(err)
	}
	w := launchPoker(t, mod, t.TempDir())
	w.press("space escape")
	const words = `local all = {} for _, n in ipairs(menus.layers[#menus.layers].nodes) do all[#all + 1] = type(n.text) == "string" and n.text or nil end `
	for i, step := range pokerTour {
		if w.click(step[0]); step[1] == "blind_select" || step[0] == "close" {
			continue
		}
		look := words + "return machine.top(), table.concat(all, ' '), menus.layers[#menus.layers].root.gap"
		before, gap := w.eval(look), fmt.Sprint("gap = ", 1+i%7)
		edited := strings.Replace(string(source), "padding = { 20, 24 }, gap = 8", "padding = { 20, 24 }, "+gap, 1)
		if err := os.WriteFile(kit, []byte(edited), 0o600); err != nil {
			t.Fatal(err)
		}
		w.do("reload", "wait 2")
		w.is(look, before[:len(before)-1]+gap[len(gap)-1:])
	}
}

func TestPokerContinuesInMidPackAndMidPrompt(t *testing.T) {
	t.Parallel()
	const place = `machine.top(), view().prompt and view().prompt.text, view():zone("pack"), view():zone("hand"), rules.seed()`
	saveDir := t.TempDir()
	w := openPokerMenu(t, saveDir)
	again := func() {
		t.Helper()
		before := w.eval(place)
		w.quit()
		w = openPokerMenu(t, saveDir)
		w.is(`menus:find("continue").children[1].children[2].text`, "Ante 1, Tavern deck")
		w.click("continue")
		w.is(place, before)
	}
	w.eval(`session.start("run", { deck = "tavern", ante_scaling = 0.01, dollars = 500 }, "packs")`)
	w.press("space 1 space space")
	w.eval(`function offer(name, wanted) for _, a in ipairs(view().actions) do if a.name == name and wanted(a.choice) then return a end end end`)
	w.eval(`function aimed(card) return (card.targets or 0) > 0 end`)
	for w.eval(`offer("buy", aimed) ~= nil`) != "true" {
		w.send(`"reroll"`)
	}
	w.send(`offer("buy", aimed)`)
	w.send(`offer("buy", function(card) return card.kind == "pack" end)`)
	w.at("pack")
	again()

	w.press("d space space")
	w.send(`"use", view():zone("consumables")[1].id`)
	w.is("view().prompt.kind", "select")
	again()
	w.press("1 2")
	if w.press("space"); w.eval("view().prompt") != "nil" {
		w.press("2 space")
	}
	w.is(`view().prompt, #view():zone("consumables"), profile.statistics.runs, profile.statistics.hands`, "nil 0 1 1")

	w.press("p")
	w.click("menu", "new_run", "start")
	w.at("question")
	w.click("no", "start", "yes")
	w.is("machine.top(), profile.statistics.runs", "blind_select 2")
}

func TestPokerExplainsASaveThatItCannotRead(t *testing.T) {
	t.Parallel()
	saveDir := t.TempDir()
	if err := os.WriteFile(filepath.Join(saveDir, "match.json"), []byte(`{"format": 999}`), 0o600); err != nil {
		t.Fatal(err)
	}
	w := openPokerMenu(t, saveDir)
	w.click("continue")
	w.at("question")
	if detail := w.eval(`menus:find("detail").children[1].text`); !strings.Contains(detail, "match.json") {
		t.Errorf("it says %q", detail)
	}
	w.click("no", "new_run", "start")
	w.at("blind_select")
}

func TestPokerCountsAWinOrALossOnce(t *testing.T) {
	t.Parallel()
	const tally = `profile.statistics.runs, profile.statistics.wins, profile.statistics.losses, profile.stakes_won["balatro-like:tavern"]`
	saveDir := t.TempDir()
	w := openPokerMenu(t, saveDir)
	w.eval(`session.start("run", { deck = "tavern", stake = 2, ante_scaling = 0, final_ante = 1 }, "win")`)
	w.press("space 1 space space space space 1 space space space space 1 2 3 4 5 space")
	w.at("win")
	w.is(tally, "1 1 0 2")
	w.quit()

	w = openPokerMenu(t, saveDir)
	w.click("continue", "retire", "menu")
	w.is(tally+`, menus:find("continue") == nil`, "1 1 0 2 true")
	w.eval(`session.start("run", { hands = 1, ante_scaling = 100 })`)
	w.press("space 1 space")
	w.at("game_over")
	w.click("new_run")
	w.at("new_run")
	w.quit()
	openPokerMenu(t, saveDir).is(tally, "2 1 1 2")
}

func TestPokerTutorialIsPlayedToItsEnd(t *testing.T) {
	t.Parallel()
	saveDir := t.TempDir()
	w := launchPoker(t, "balatro-like", saveDir)
	w.press("space return")
	for _, step := range [][2]string{
		{"A run is eight", "return"}, {"Take on", "space"}, {"This is the score", "return"}, {"Pick up to five", "return"},
		{"Pick a pair", "6 7 8 space"}, {"A hand scores", "return"}, {"Pick some cards", "8 d"}, {"Now beat", "1 2 3 4 5 space"},
		{"Well played", "space"}, {"The shop opens", "return"}, {"Look at the Jokers", ""}, {"Jokers win", "return"},
		{"Cards kept here", "return"}, {"Leave the shop", "space"}, {"You may skip", "return"},
	} {
		w.is(fmt.Sprintf("tutorial.lesson.text:sub(1, %d)", len(step[0])), step[0])
		w.is(`not tutorial.lesson.region or require("view.play").region(tutorial.lesson.region) ~= nil`, "true")
		if w.press(step[1]); step[1] == "" {
			w.send(`"buy", view():zone("shop"):find(function(card) return card.kind == "joker" end).id`)
		}
		for w.eval(`tutorial.lesson and tutorial.lesson.text:find("^Now beat") and view().state.hands < 3`) == "true" {
			w.press("1 2 3 4 5 space")
		}
	}
	w.at("new_run")
	w.quit()

	w = launchPoker(t, "balatro-like", saveDir)
	w.press("space")
	w.is("machine.top(), rules.saved(), profile.statistics.hands, next(profile.discovered)", "menu nil 0 nil")
}

func TestPokerSandboxGivesAnyCardAndCountsForNothing(t *testing.T) {
	t.Parallel()
	w := openPokerMenu(t, t.TempDir(), "--with", "../../mods/harbour")
	w.click("sandbox", "edition>", "dollars>", "ante>")
	w.write("LOBSTER")
	w.click("card 1")
	w.is(`view():zone("jokers")[1].definition, view():zone("jokers")[1].edition`, "harbour:lobster_pot foil")
	w.is("view().state.dollars, view().state.ante", "250 2")

	w.press(strings.Repeat("backspace ", len("LOBSTER")))
	w.click("close", "select_blind", "sandbox", "shelf card", "enhancement>", "seal>", "card 2")
	w.is(`view():zone("hand"):find(function(c) return c.seal and c.edition and c.enhancement end).key`, "KS")
	w.click("shelf pack", "card 1", "close", "pause", "menu")
	w.is("rules.saved(), profile.statistics.runs, next(profile.discovered)", "nil 0 nil")
}

func TestPokerDiscoveriesOutlastAnAddOn(t *testing.T) {
	t.Parallel()
	saveDir := t.TempDir()
	launchPoker(t, "../../mods/harbour", saveDir, "--give", "gull", "--give", "spark").quit()
	w := openPokerMenu(t, saveDir)
	w.click("collection")
	w.is(`menus:find("shelf joker").children[2].text:match("%d+"), profile.discovered.joker["harbour:gull"]`, "1 true")
	w.quit()
	w = openPokerMenu(t, saveDir, "--with", "../../mods/harbour")
	w.click("collection")
	w.is(`menus:find("shelf joker").children[2].text:match("%d+")`, "2")
}

func TestPokerOptionsTakeEffectAtOnceAndLast(t *testing.T) {
	t.Parallel()
	const options = `require("hotdeck.locale").current(), ("%.1f"):format(love.audio.getVolume()), love.window.getFullscreen(), ` +
		`profile.options.speed, profile.options.preview, profile.options.motion`
	saveDir := t.TempDir()
	w := openPokerMenu(t, saveDir)
	w.click("new_run", "start", "pause", "options", "speed>", "volume", "preview>", "motion>", "language>")
	w.is(`menus:find("close").children[1].text`, "返回")
	w.press("f11")
	w.is(options, "zh-CN 0.5 true 1.5 false false")
	w.quit()
	w = launchPoker(t, "balatro-like", saveDir)
	w.is(options, "zh-CN 0.5 true 1.5 false false")
	w.eval(`profile.options.volume, profile.options.speed = "loud", -1 require("hotdeck.profile").save()`)
	w.quit()
	launchPoker(t, "balatro-like", saveDir).is(options, "zh-CN 0.8 true 1 false false")
}

// menuMonkey works every device at random, and now and then goes to the menu, so as not to stay at the table.
const menuMonkey = `
local random, step = love.math.newRandomGenerator(1), 0
local KEYS = { "up", "down", "left", "right", "return", "return", "escape", "space", "tab", "p", "r", "v", "e", "1", "backspace" }
local PAD = { "dpup", "dpdown", "dpleft", "dpright", "a", "a", "b", "x", "y", "start", "back", "rightshoulder" }
local function any(list) return list[random:random(math.max(1, #list))] end
seen, love.event.quit = {}, function() end
function monkey()
  step = step + 1
  local open = require("view.screens").is_open()
  local layer, choice = open and menus.layers[#menus.layers] or any(felt.layers), random:random(6)
  local button = any(layer.buttons)
  if step % 60 == 0 and machine.in_run() then
    session.leave("menu")
  elseif choice == 1 then
    local key = any(KEYS) love.keypressed(key) love.keyreleased(key)
    if #key == 1 then love.textinput(any { key, "%", "[", "夜" }) end
  elseif choice == 2 then
    local pressed = any(PAD) love.gamepadpressed(nil, pressed) love.gamepadreleased(nil, pressed)
  elseif choice == 3 and menus:field() then
    menus:focus(menus:field().id) love.gamepadpressed(nil, "a")
  elseif choice == 3 then
    love.wheelmoved(0, any { -1, 1 })
  elseif button then
    local x, y = button.x + button.w / 2, button.y + button.h / 2
    love.mousepressed(x, y, any { 1, 1, 1, 1, 1, 2 }) love.mousereleased(x, y, 1)
  end
  if random:random(3) > 1 then love.update(0.1) end
  if step % 10 == 0 then love.update(0) love.graphics.push() love.draw() love.graphics.pop() end
  seen[machine.top()] = true
  assert(machine.in_run() == (session.mode ~= "idle"), "step " .. step .. ": " .. session.mode .. " in " .. machine.state)
end
function unseen()
  return (("menu new_run pause run_info deck collection options picker hint question keyboard"):gsub("%S+", function(name)
    return seen[name] and "" or name
  end))
end
`

func TestPokerScreensSurviveRandomInput(t *testing.T) {
	t.Parallel()
	const least, most = 20, 200 // rounds of 40 inputs
	w := launchPoker(t, "balatro-like", t.TempDir(), "--seed", "1")
	w.eval(strings.ReplaceAll(menuMonkey, "\n", " "))
	for round := 0; round < least || round < most && w.eval("unseen()") != ""; round++ {
		w.is("for _ = 1, 40 do monkey() end", "")
	}
	w.is("unseen()", "")
}
