package luaapi_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
	"hotdeck/luaapi"
)

const listeningGame = `
local speed = 3
Player = { name = "安", lives = 2 }
love.keyboard.setTextInput(false)
function love.keypressed(key) print("down", key) end
function love.keyreleased(key) print("up", key) end
function love.mousepressed(x, y) print("click", x, y) end
function Speed() return speed end
local function draw_crate(crate)
  love.graphics.rectangle("fill", crate.x, 0, 100, 100)
end
function love.draw()
  for _, crate in ipairs { { x = 0 }, { x = 400 } } do draw_crate(crate) end
end`

func startWithPanel(t *testing.T, main string) *playing {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "main.lua"), main)
	return startGame(t, dir, luaapi.GameOptions{Workbench: true})
}

func withCtrl(key string) string { return "down lctrl\npress " + key + "\nup lctrl\nwait 2" }
func enter(line string) string   { return "type " + line + "\npress return\nwait 2" }
func press(keys ...string) string {
	return "press " + strings.Join(keys, "\npress ") + "\nwait 2"
}

func (p *playing) panel(commands ...string) (text string) {
	p.Helper()
	p.inspect = func(*lua.LState) { text = p.game.PanelText() }
	p.do(slices.Concat(commands, []string{"wait 2", "eval inspect()"})...)
	return text
}

func (p *playing) panelShows(want string, commands ...string) {
	p.Helper()
	if got := p.panel(commands...); !strings.Contains(got, want) {
		p.Errorf("after %q the panel shows\n%s\nwant %q", commands, got, want)
	}
}

func TestWithoutTheOptionF12IsTheGames(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "main.lua"), listeningGame)
	startGame(t, dir, luaapi.GameOptions{}).prints("down f12 up f12", press("f12"))
}

func TestThePanelTakesTheKeysAndLeavesNoneDown(t *testing.T) {
	game := startWithPanel(t, listeningGame)
	game.prints("down a up a false", "down a", press("f12", "b"), "up a", "wait 1", `eval love.keyboard.isDown("a", "b")`)
	game.prints("", "down c", press("f12"), "up c", "wait 1")
	game.prints("down lctrl up lctrl", withCtrl("`"))
	game.prints("down d up d", press("escape"), press("d"))
	game.prints("", "click 700 300", press("e"))
	// The panel takes 340 of the 800 pixels, and the game is scaled to the rest.
	game.prints("click 400 300 down f up f", "click 230 300", press("f"))
	game.prints("click 230 300", press("f12"), "click 230 300", "wait 1")
}

func TestTheViewConsole(t *testing.T) {
	game := startWithPanel(t, listeningGame)
	game.panelShows("Console | early", `eval print("early")`, press("f12"))
	for line, want := range map[string]string{
		"Player":                                 `{ lives = 2, name = "安" }`,
		"1 + 1, nil":                             "2, nil",
		"Player.nothing.x":                       "attempt to index field 'nothing'",
		"if":                                     "near",
		"os.exit()":                              "the console cannot exit",
		"while true do pcall(Speed) end":         "this code does not finish",
		"love.graphics.present() return 'after'": `| "after"`,
	} {
		game.panelShows(want, withCtrl("l"), enter(line))
	}
	game.prints("0", enter("love.graphics.push() love.graphics.setCanvas(love.graphics.newCanvas())"), "eval love.graphics.getStackDepth()")
	game.prints("5", "type Pla", press("tab"), "type .l", press("tab"), enter(" = 5"), "eval Player.lives")
	game.prints("7", press("up", "backspace"), enter("7"), "eval Player.lives")
}

func TestThePanelWorksOnTheErrorScreen(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "main.lua"), `Left = 41 function love.update() error("bang") end`)
	var printed strings.Builder
	keys := &typist{events: slices.Concat(tapping("f12"), typing("print(Left + 1)"), tapping("return", "f12", "escape"))}
	game := must(must(luaapi.Open(dir, luaapi.Options{Stdout: &printed})).NewGame(luaapi.GameOptions{
		Workbench: true, Input: keys, SaveDir: t.TempDir(), OnError: func(error) { keys.ready = true },
	}))
	if status, _ := game.Run(t.Context()); status != 1 || printed.String() != "42\n" {
		t.Errorf("it ended with %d, and printed %q", status, &printed)
	}
}

// typist sends an event a frame once it is ready.
type typist struct {
	input.Null
	events []input.Event
	ready  bool
}

func (t *typist) Poll(events []input.Event) []input.Event {
	if t.ready && len(t.events) > 0 {
		events, t.events = append(events, t.events[0]), t.events[1:]
	}
	return events
}

func typing(text string) []input.Event { return []input.Event{{Kind: input.Text, Text: text}} }

func tapping(keys ...string) (events []input.Event) {
	for _, key := range keys {
		events = append(events, input.Event{Kind: input.KeyDown, Key: key}, input.Event{Kind: input.KeyUp, Key: key})
	}
	return events
}

func TestTheInspectorPointsAtAndEditsAPlainGame(t *testing.T) {
	game := startWithPanel(t, listeningGame)
	game.panelShows("DRAWN BY | main.lua:10 | crate { x = 400 }", press("f12"), withCtrl("2"), "move 250 150")
	game.panelShows("crate { x = 0 }", "move 20 150")
	game.prints("", "click 20 150", "wait 2")
	game.panelShows("crate { x = 0 }", "move 250 150")

	// The newest global is the last row but one. Beneath it is its upvalue.
	game.do(`eval Last = Speed`, press("end", "up", "right"), press("down", "return"), enter("2 *"))
	game.prints("3", "eval Speed()")
	game.prints("8", enter(" 4"), "eval Speed()")
}

func TestTheProfileTabListsFunctionsAndLines(t *testing.T) {
	game := startWithPanel(t, "local function churn()\n for _ = 1, 2e4 do end\nend\nfunction love.update() churn() end")
	game.panelShows("churn main.lua:1", press("f12"), withCtrl("3"), withCtrl("p"))
	game.panelShows("churn main.lua:2", withCtrl("p"), withCtrl("b"))
}
