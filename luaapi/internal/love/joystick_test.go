package love

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
	"hotdeck/luaapi/internal/dialect"
)

// bench is a device with the joystick of testdata/joysticks/sdl.lua.
type bench struct {
	input.Null
	plugged []input.Joystick
}

func (b *bench) PollJoysticks(states []input.Joystick) []input.Joystick {
	return append(states, b.plugged...)
}

func (b *bench) controls() functions {
	stick := input.Joystick{GUID: "ff000000341200007856000000007600", AxisCount: 2, ButtonCount: 4, HatCount: 1}
	return functions{
		"plug":   func(*lua.LState) int { b.plugged = []input.Joystick{stick}; return 0 },
		"unplug": func(*lua.LState) int { b.plugged = nil; return 0 },
		"axis":   func(L *lua.LState) int { b.plugged[0].Axes[L.CheckInt(1)-1] = checkNumber(L, 2); return 0 },
		"button": func(L *lua.LState) int { b.plugged[0].Buttons[L.CheckInt(1)-1] = L.CheckInt(2) == 1; return 0 },
		"hat":    func(L *lua.LState) int { b.plugged[0].Hats[L.CheckInt(1)-1] = input.Hat(L.CheckInt(2)); return 0 },
	}
}

func bootBench(t *testing.T) (*Host, *strings.Builder) {
	t.Helper()
	var printed strings.Builder
	state, device, options := dialect.New(dialect.Options{Stdout: &printed}), new(bench), Unplugged()
	t.Cleanup(state.Close)
	options.Files, options.Input, options.SaveDir = os.DirFS("testdata/joysticks"), device, t.TempDir()
	state.SetSearcher(func(path string) (string, []byte, error) {
		source, err := os.ReadFile("testdata/joysticks/" + path)
		return path, source, err
	})
	h := New(state, options)
	t.Cleanup(h.Close)
	state.L.SetGlobal("BENCH", h.register(state.L.NewTable(), device.controls()))
	if err := h.Boot(); err != nil {
		t.Fatal(err)
	}
	return h, &printed
}

func TestJoysticksActAsLoves(t *testing.T) {
	want, err := os.ReadFile("testdata/joysticks/want.txt")
	if err != nil {
		t.Fatal(err)
	}
	h, printed := bootBench(t)
	if _, err := h.Run(); err != nil {
		t.Error(err)
	}
	if diff := cmp.Diff(string(want), printed.String()); diff != "" {
		t.Errorf("(-love +ours):\n%s", diff)
	}
}

func TestJoysticksAreThereBeforeTheFirstPump(t *testing.T) {
	h, _ := bootBench(t)
	got, err := h.do(`BENCH.plug() return love.joystick.getJoystickCount() .. " " .. love.event.poll_i()`)
	if err != nil || got != lua.LString("1 joystickadded") {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestJoysticksTakeOddArguments(t *testing.T) {
	h, _ := bootBench(t)
	_, err := h.do(`
		BENCH.plug()
		local stick = love.joystick.getJoysticks()[1]
		love.filesystem.write("pads.txt", "\239\187\191" .. stick:getGUID():upper() .. ",Far,a:b65535,b:h9.1,leftx:-a40~,x:h0.15,\r\n")
		love.joystick.loadGamepadMappings("pads.txt")
		assert(stick:isGamepad() and not stick:isGamepadDown("a", "b", "x"))
		for name, method in pairs(getmetatable(stick)) do
			for _, odd in ipairs(name ~= "release" and { 0, -1, 33, 129, 1e300, 0 / 0, "x", {}, { {} }, true, stick } or {}) do
				local ok, message = pcall(method, stick, odd, odd)
				assert(ok or not message:find("internal error"), message)
			end
		end`)
	if err != nil {
		t.Error(err)
	}
}
