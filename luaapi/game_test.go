package luaapi

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
	"hotdeck/engine/report"
)

func newTestGame(t *testing.T, main string, options GameOptions) (*Game, *strings.Builder) {
	t.Helper()
	var printed strings.Builder
	mod, err := OpenFS("game", fstest.MapFS{"main.lua": {Data: []byte(main)}}, Options{Stdout: &printed})
	if err != nil {
		t.Fatal(err)
	}
	options.SaveDir = t.TempDir()
	game, err := mod.NewGame(options)
	if err != nil {
		t.Fatal(err)
	}
	return game, &printed
}

func expectGameOutput(t *testing.T, game *Game, printed *strings.Builder, want string) {
	t.Helper()
	if status, err := game.Run(t.Context()); status != 0 || err != nil {
		t.Fatalf("status %d: %v", status, err)
	}
	if got := strings.Join(strings.Fields(printed.String()), " "); got != want {
		t.Errorf(" got: %s\nwant: %s", got, want)
	}
}

func TestGameHooksRunInEveryKindOfLoop(t *testing.T) {
	for name, loop := range map[string]string{
		"default":       `function love.draw() print("frame") end`,
		"own function":  `function love.run() return function() print("frame") end end`,
		"own loop":      `function love.run() while true do love.event.pump() print("frame") love.graphics.present() end end`,
		"own safe loop": `function love.run() while true do pcall(function() love.event.pump() print("frame") love.graphics.present() end) end end`,
	} {
		t.Run(name, func(t *testing.T) {
			var printed *strings.Builder
			game, printed := newTestGame(t, `print(PREPARED) `+loop, GameOptions{
				Script:        strings.NewReader("wait 1\nwait 1"),
				Prepare:       func(L *lua.LState) { L.SetGlobal("PREPARED", lua.LString("prepared")) },
				BetweenFrames: func() { printed.WriteString("between ") },
			})
			expectGameOutput(t, game, printed, "prepared between frame between frame between")
		})
	}
}

func TestNoticeButtonsTakeTheirInput(t *testing.T) {
	game, printed := newTestGame(t, `
		function love.keypressed(key) print("down", key) end
		function love.keyreleased(key) print("up", key) end
		function love.mousepressed(x, y) print("click", x, y) end
		function love.mousereleased() print("unclick") end
		function love.draw() love.graphics.setScissor(0, 0, 1, 1) love.graphics.scale(9) end`,
		GameOptions{Script: strings.NewReader(`
			wait 1
			press f8
			press a
			click 60 60
			click 700 20
			click 400 300
			wait 1
			press f9
			wait 1
			press f8
			wait 1`)})
	game.Show("fault", Notice{Level: Error, Title: "Broken", Buttons: []Button{
		{Label: "Retry", Key: "f8", Press: func() { printed.WriteString("retry ") }},
		{Label: "Dismiss", Key: "f9", Press: func() { game.Hide("fault") }},
	}})
	expectGameOutput(t, game, printed, "down a up a click 400 300 unclick retry retry down f8 up f8")
}

func TestToastsStackUnderBannersAtTheRight(t *testing.T) {
	game, printed := newTestGame(t, ``, GameOptions{Script: strings.NewReader("wait 2")})
	game.Show("toast", Notice{Title: "Reloaded"})
	game.Show("banner", Notice{Level: Error, Title: "Broken"})
	expectGameOutput(t, game, printed, "")
	toast, banner := game.overlay.panels[0].area, game.overlay.panels[1].area
	if banner.Y != panelMargin || toast.Y != banner.Y+banner.H+rowGap || toast.X+toast.W != 800-panelMargin {
		t.Errorf("in a window 800 wide, the toast is at %v and the banner at %v", toast, banner)
	}
}

func TestNoticeEndsAfterItsLifetime(t *testing.T) {
	game, printed := newTestGame(t, `function love.keypressed(key) print(key) end`,
		GameOptions{Script: strings.NewReader("wait 59\npress u\nwait 3\npress u\nwait 1")})
	undo := Button{Label: "Undo", Key: "u", Press: func() { printed.WriteString("undo ") }}
	game.Show("toast", Notice{Title: "Reloaded", Lifetime: time.Second, Buttons: []Button{undo}})
	expectGameOutput(t, game, printed, "undo u")
}

func TestCancellingAGameCallsQuit(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	game, printed := newTestGame(t, `function love.quit() print("saved") return true end`, GameOptions{BetweenFrames: cancel})
	if status, err := game.Run(ctx); status != 0 || err != nil || printed.String() != "saved\n" {
		t.Errorf("status %d, error %v, output %q", status, err, printed)
	}
}

func TestCancellingAStuckGameSaysWhere(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	game, _ := newTestGame(t, "\nwhile true do end", GameOptions{Prepare: func(*lua.LState) { cancel() }})
	_, err := game.Run(ctx)
	if problem, _ := errors.AsType[report.Problem](err); problem.Error() != "main.lua:2: interrupted here" {
		t.Errorf("got %v", err)
	}
}

// escaper presses Escape on its third poll.
type escaper struct {
	input.Null
	polls int
}

func (e *escaper) Poll(events []input.Event) []input.Event {
	if e.polls++; e.polls == 3 {
		return append(events, input.Event{Kind: input.KeyDown, Key: "escape"})
	}
	return events
}

func TestErrorScreenStaysUntilEscape(t *testing.T) {
	var heard error
	hooks := 0
	game, printed := newTestGame(t, `
		function love.quit() print("quit") end
		love.graphics.setCanvas(love.graphics.newCanvas())
		error("boom")`,
		GameOptions{Input: new(escaper), OnError: func(err error) { heard = err }, BetweenFrames: func() { hooks++ }})
	status, err := game.Run(t.Context())
	got := fmt.Sprintf("%d %v %v %d %q", status, err, heard, hooks, printed)
	if want := `1 <nil> main.lua:4: boom 2 ""`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
