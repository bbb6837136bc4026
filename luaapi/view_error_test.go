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

const failingGame = `
	X, LOADS = 0, 0
	function love.load() LOADS = LOADS + 1 end
	function love.update()
		if X == 3 then error("boom") end
		X = X + 1
	end
	function love.draw() love.graphics.push() love.graphics.pop() end
`

// keyboard presses the keys that it is given.
type keyboard struct {
	input.Null
	keys []string
}

func (k *keyboard) Poll(events []input.Event) []input.Event {
	for _, key := range k.keys {
		events = append(events, input.Event{Kind: input.KeyDown, Key: key})
	}
	k.keys = nil
	return events
}

// mend runs a game with the real watcher. Each error gets the next of the edits, and the run ends when X is 5.
func mend(t *testing.T, source string, keys *keyboard, edits ...func(main string)) (errors []string, loads, states int) {
	main := filepath.Join(t.TempDir(), "main.lua")
	write(t, main, source)
	onError := func(err error) {
		if errors = append(errors, err.Error()); len(errors) > len(edits) {
			t.Fatalf("one error too many: %q", errors)
		}
		edits[len(errors)-1](main)
	}
	var seen []*lua.LState
	watchGame(t, filepath.Dir(main), luaapi.GameOptions{Watch: true, Input: keys, OnError: onError}, func(L *lua.LState) bool {
		if !slices.Contains(seen, L) {
			seen = append(seen, L)
		}
		loads = int(lua.LVAsNumber(L.GetGlobal("LOADS")))
		return L.GetGlobal("X") != lua.LNumber(5)
	})
	return errors, loads, len(seen)
}

func TestAGoodSaveResumesAfterAnError(t *testing.T) {
	for name, more := range map[string]string{
		"default loop": "",
		"own loop":     "function love.run() love.load() while true do love.event.pump() love.update() love.graphics.present() end end",
		"own handler":  "function love.errorhandler() love.graphics.reset() return function() love.graphics.present() end end",
	} {
		t.Run(name, func(t *testing.T) {
			errors, loads, states := mend(t, failingGame+more, new(keyboard),
				func(main string) { replace(t, main, `"boom"`, `"again"`) },
				func(main string) { replace(t, main, "X == 3", "X < 3") }) // a new start would fail
			if got := strings.Join(errors, ", "); got != "main.lua:5: boom, main.lua:5: again" || loads != 1 || states != 1 {
				t.Errorf("%d loads in %d states, and the errors were %s", loads, states, got)
			}
		})
	}
}

func TestAnErrorInMidDrawIsUnwound(t *testing.T) {
	source := `X = 0 function love.update() X = X + 1 end
		function love.draw()
			assert(love.graphics.getStackDepth() == 0 and not love.graphics.getCanvas())
			love.graphics.push("all") love.graphics.setCanvas(love.graphics.newCanvas(1, 1)) oops() love.graphics.pop()
		end`
	mend(t, source, new(keyboard), func(main string) { replace(t, main, "oops()", "") })
}

func TestAGameThatFailedToLoadStartsOnAGoodSave(t *testing.T) {
	_, loads, states := mend(t, "= "+failingGame, new(keyboard), func(main string) { write(t, main, strings.Replace(failingGame, "X == 3", "false", 1)) })
	if loads != 1 || states != 2 {
		t.Errorf("%d loads in %d states", loads, states)
	}
}

func TestOneKeyRestartsAfterAnError(t *testing.T) {
	keys := new(keyboard)
	_, _, states := mend(t, failingGame, keys,
		func(string) { keys.keys = []string{"f5"} },
		func(main string) { replace(t, main, "X == 3", "false") })
	if states != 2 {
		t.Errorf("it ran in %d states", states)
	}
}
