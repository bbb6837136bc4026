package love

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
	"hotdeck/engine/sound"
	"hotdeck/luaapi/internal/dialect"
)

const specDir = "testdata/spec"

// boot starts the spec game on null devices, short of love.load.
func boot(t testing.TB, args ...string) (*Host, *strings.Builder) {
	t.Helper()
	var printed strings.Builder
	newState := func() *dialect.State {
		state := dialect.New(dialect.Options{Stdout: &printed})
		state.SetSearcher(func(path string) (string, []byte, error) {
			source, err := os.ReadFile(filepath.Join(specDir, path))
			return path, source, err
		})
		return state
	}
	state := newState()
	t.Cleanup(state.Close)
	h := New(state, Options{
		Name: "spec", Args: args, Files: os.DirFS(specDir), SaveDir: t.TempDir(),
		Display: gfx.Null{}, Input: input.Null{}, Mixer: sound.NewMixer(sound.Null{}), Clock: still{}, Loop: still{},
		NewState: newState,
	})
	t.Cleanup(h.Close)
	if err := h.Boot(); err != nil {
		t.Fatal(err)
	}
	return h, &printed
}

func (h *Host) do(code string) (lua.LValue, error) {
	chunk, err := h.state.Load("test.lua", []byte("local g = love.graphics "+code))
	if err != nil {
		return nil, err
	}
	return h.state.Call1(chunk)
}

// Each .want file is the output of "love testdata/spec TOPIC" under LÖVE 11.4, with an empty save folder.
func TestPrintsWhatLovePrints(t *testing.T) {
	wants, err := filepath.Glob(specDir + "/*.want")
	if err != nil || len(wants) == 0 {
		t.Fatalf("no topics: %v", err)
	}
	for _, file := range wants {
		topic := strings.TrimSuffix(filepath.Base(file), ".want")
		t.Run(topic, func(t *testing.T) {
			want, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			h, printed := boot(t, topic)
			if _, err := h.Run(); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(want), printed.String()); diff != "" {
				t.Errorf("(-love +ours):\n%s", diff)
			}
		})
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	h, _ := boot(t)
	for code, want := range map[string]string{
		`g.newImage("Data\\Palette.PNG")`:               `Does not exist. (did you mean "data/palette.png"?)`,
		`g.newImage("main.lua")`:                        "Could not load main.lua: not a PNG or JPEG image",
		`g.newFont("main.lua")`:                         "Could not load main.lua: not a usable TrueType",
		`love.audio.newSource("main.lua", "static")`:    "Could not load main.lua: not a WAV, Ogg Vorbis or MP3 file",
		`g.rectangle("fil", 0, 0, 1, 1)`:                `invalid draw mode "fil" (did you mean "fill"?)`,
		`g.rectangle("fill", 0, 0, 1)`:                  "number expected, got no value",
		`g.setColor({ 1, 1 })`:                          "number expected at index 3, got nil",
		`g.draw(g.getFont())`:                           "Drawable expected, got Font",
		`g.draw(g.newCanvas(), nil, 1)`:                 "Quad expected, got nil",
		`g.newCanvas(1, 1, 4)`:                          "a Canvas with layers is not available",
		`g.newCanvas(1, 1, { type = "cube" })`:          `the type "cube" is not available`,
		`g.newCanvas(1, 1, { format = "hdr" })`:         `the canvas format "hdr" is not available`,
		`g.setCanvas(g.newCanvas(), g.newCanvas())`:     "several canvases at once is not available",
		`g.setCanvas({ g.newCanvas(), depth = true })`:  "no depth buffers",
		`g.setDepthMode("less", true)`:                  "no depth buffers",
		`g.newCubeImage("sky.png")`:                     "love.graphics.newCubeImage is not available",
		`g.newCanvas(1e9, 1)`:                           "each side must be from 1 to 8192",
		`love.keyboard.isDown("enter")`:                 `(did you mean "return"?)`,
		`love.window.setMode(9, 9, { resizeable = 1 })`: `(did you mean "resizable"?)`,
		`love.filesystem.write("cut.png", love.filesystem.read("data/palette.png"), 70) g.newImage("cut.png")`: "Could not load cut.png: ",
	} {
		_, err := h.do(code)
		if err == nil || !strings.HasPrefix(err.Error(), "test.lua:1: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got: %v\nwant: test.lua:1: ...%s", code, err, want)
		}
	}
}

// Every function and method is called with odd arguments. It may raise, but never from a Go panic.
func TestNoArgumentsPanic(t *testing.T) {
	h, objects := sampleObjects(t)
	h.state.L.SetGlobal("objects", objects)
	result, err := h.do(`
		local odd = { 0, 1, -1, 2.5, 1e300, -1 / 0, 0 / 0, "", "fill", "line", "a b\n\t", {}, { {} }, { 1, 2, 3, 4 }, true }
		for _, object in ipairs(objects) do odd[#odd + 1] = object end
		local rng, calls = love.math.newRandomGenerator(1), 0
		local function try(name, f, first)
			for _ = 1, 100 do
				local args = { first or odd[rng:random(#odd)] }
				for i = 2, rng:random(9) do args[i] = odd[rng:random(rng:random() < 0.7 and 7 or #odd)] end
				local ok, message = pcall(f, unpack(args))
				assert(ok or not message:find("internal error"), name .. ": " .. tostring(message))
				calls = calls + 1
			end
			g.reset()
		end
		for _, module in pairs(love) do
			for name, f in pairs(type(module) == "table" and module or {}) do
				if f ~= love.event.wait then try(name, f) end
			end
		end
		for _, name in ipairs { "rectangle", "circle", "ellipse", "arc", "polygon" } do try(name, g[name], "line") end
		for _, object in ipairs(objects) do
			for name, f in pairs(getmetatable(object)) do
				if type(f) == "function" and name ~= "release" then try(name, f, object) end
			end
			try("draw", g.draw, object)
		end
		return calls`)
	if err != nil || lua.LVAsNumber(result) < 10_000 {
		t.Fatalf("made %v calls: %v", result, err)
	}
}

func drawer(t testing.TB, calls string) func() {
	h, _ := boot(t)
	draw, err := h.do(`
		local image, mesh = g.newImage("data/palette.png"), g.newMesh(4)
		local quad, red, corners = g.newQuad(0, 0, 1, 1, image), { 1, 0, 0 }, { 0, 0, 9, 0, 9, 9 }
		local canvas, mark = g.newCanvas(4, 4), function() g.rectangle("fill", 0, 0, 2, 2) end
		local setup = { canvas, stencil = true }
		local batch = g.newSpriteBatch(image)
		batch:add(quad, 1, 2)
		local colored, dots = { red, "red ", { 0, 0, 1 }, "é ", 12.5 }, { { 1, 2, 1, 0, 0 }, { 3, 4 } }
		local label = g.newText(g.getFont(), colored)
		return function() ` + calls + ` end`)
	if err != nil {
		t.Fatal(err)
	}
	return func() {
		if _, err := h.state.Call1(draw); err != nil {
			t.Fatal(err)
		}
		h.gfx.Flush()
	}
}

var drawCalls = map[string]string{
	"canvas":  `g.setCanvas(setup) g.clear(red) g.draw(image) g.setCanvas() g.draw(canvas)`,
	"state":   `g.push("all") g.setScissor(1, 2, 3, 4) g.setColorMask(true, false, true, true) g.setBlendMode("add") g.draw(image) g.pop()`,
	"stencil": `g.stencil(mark, "increment") g.setStencilTest("equal", 1) g.draw(image) g.setStencilTest()`,
	"sprite":  `g.setColor(red) g.draw(image, 1.5, 2.5) g.draw(image, quad, 1, 2, 0.3, 2)`,
	"shapes":  `g.rectangle("line", 1, 2, 30, 40, 5) g.circle("fill", 1, 2, 30) g.polygon("line", corners)`,
	"batch":   `batch:set(1, quad, 3, 4) g.draw(batch, 1, 2)`,
	"mesh":    `g.push("all") g.translate(1, 2) g.rotate(1) g.draw(mesh) g.pop()`,
	"lines":   `g.setLineJoin("bevel") g.arc("line", 1, 2, 30, 0, 2) g.setLineJoin("none") g.line(corners) g.points(dots)`,
	"tinted":  `g.print(colored, 1, 2) g.printf(colored, 1, 2, 30, "justify") g.print(1234.5) g.draw(label)`,
	"text":    `g.print("Hello World", 1, 2) g.printf("the quick brown fox", 1, 2, 70, "center")`,
}

func TestDrawingAllocatesNothing(t *testing.T) {
	for name, calls := range drawCalls {
		if allocations := testing.AllocsPerRun(20, drawer(t, calls)); allocations > 0 {
			t.Errorf("%s: %v allocations", name, allocations)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for name, calls := range drawCalls {
		b.Run(name, func(b *testing.B) {
			draw := drawer(b, calls)
			b.ReportAllocs()
			for b.Loop() {
				draw()
			}
		})
	}
}
