package luaapi_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"hotdeck/engine/gfx"
	"hotdeck/engine/sound"
	"hotdeck/luaapi"
)

func saveAssets(t testing.TB, dir string, files map[string]string) string {
	t.Helper()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// hum is a stereo WAV file of one second, whose samples all have one level.
func hum(level float64) string {
	samples := slices.Repeat([]int16{int16(level * 32768)}, 2*sound.SampleRate)
	var file bytes.Buffer
	for _, part := range []any{
		[]byte("RIFF"), uint32(36 + 2*len(samples)), []byte("WAVEfmt "), uint32(16), []uint16{1, 2},
		[]uint32{sound.SampleRate, 4 * sound.SampleRate}, []uint16{4, 16}, []byte("data"), uint32(2 * len(samples)), samples,
	} {
		_ = binary.Write(&file, binary.LittleEndian, part) // each has a fixed size
	}
	return file.String()
}

func blankPNG(side int) string {
	var file strings.Builder
	_ = png.Encode(&file, image.NewNRGBA(image.Rect(0, 0, side, side))) // only writing can fail
	return file.String()
}

// ear is a speaker that plays only when the test listens.
type ear struct{ mix io.Reader }

func (e *ear) Start(mix io.Reader) { e.mix = mix }
func (*ear) Live() bool            { return true }

func (e *ear) expect(p *playing, want float64) {
	p.Helper()
	out := make([]byte, 480*sound.FrameBytes)
	if _, err := e.mix.Read(out); err != nil {
		p.Fatal(err)
	}
	if got := math.Float32frombits(binary.LittleEndian.Uint32(out[len(out)-4:])); math.Abs(float64(got)-want) > 0.001 {
		p.Errorf("the level is %v, want %v\n%s", got, want, p.heard())
	}
}

func expectPrinted(p *playing, want string, commands ...string) {
	p.Helper()
	if got := p.do(commands...); got != want {
		p.Errorf("%q\n got: %s\nwant: %s\n%s", commands, got, want, p.heard())
	}
}

func TestReloadChangesSoundsAsTheyPlay(t *testing.T) {
	const music = "music = love.audio.newSource('a.wav', 'stream') music:setVolume(%v) music:play() "
	const drone = "drone = love.audio.newSource('b.wav', 'static') drone:play()"
	dir, speaker := saveAssets(t, t.TempDir(), map[string]string{"a.wav": hum(0.1), "b.wav": hum(0.01), "main.lua": fmt.Sprintf(music, 1)}), &ear{}
	p := startGame(t, dir, luaapi.GameOptions{Speaker: speaker})
	save := func(name, content string) { saveAssets(t, dir, map[string]string{name: content}); p.do("reload") }
	p.do("wait 1")
	speaker.expect(p, 0.1)
	save("a.wav", hum(0.2))
	expectPrinted(p, "480", "eval music:tell('samples')")
	speaker.expect(p, 0.2)
	save("main.lua", fmt.Sprintf(music, 0.5)+drone)
	speaker.expect(p, 0.11)
	save("main.lua", fmt.Sprintf(music, 0.5))
	speaker.expect(p, 0.1)

	p.do("eval music:stop() data = love.sound.newSoundData('b.wav') echo = love.audio.newSource(data):clone() echo:play()")
	save("b.wav", hum(0.5))
	speaker.expect(p, 0.5)
	expectPrinted(p, "true", "eval data:getSample(0) > 0.49")
}

func TestReloadRefusesADamagedAssetAndKeepsADeletedOne(t *testing.T) {
	const shader = "vec4 effect(vec4 c, Image t, vec2 uv, vec2 at) {\n  return c;\n}"
	dir := saveAssets(t, t.TempDir(), map[string]string{"main.lua": "", "a.png": blankPNG(2), "a.glsl": shader})
	p := startGame(t, dir, luaapi.GameOptions{})
	p.do("eval picture, shader = love.graphics.newImage('a.png'), love.graphics.newShader('a.glsl')")
	saveAssets(t, dir, map[string]string{"a.png": blankPNG(3), "a.glsl": strings.Replace(shader, "return c", "return d", 1)})
	expectPrinted(p, "2", "reload", "eval picture:getWidth()")
	if heard := p.heard(); !strings.Contains(heard, "a.glsl:2: ") {
		t.Errorf("the shader's line is not named:\n%s", heard)
	}
	saveAssets(t, dir, map[string]string{"a.glsl": shader})
	expectPrinted(p, "3", "reload", "eval picture:getWidth()")
	if err := os.Remove(filepath.Join(dir, "a.png")); err != nil {
		t.Fatal(err)
	}
	expectPrinted(p, "3", "reload", "eval picture:getWidth()")
}

func TestReloadRepeatsTheReadingsOfTheFirstBoot(t *testing.T) {
	const source = `
		local dice = love.math.newRandomGenerator(%d)
		%s
		read = table.concat({ math.random(), love.math.random(), love.math.randomNormal(), love.timer.getTime(), love.mouse.getX(),
		  os.time(), collectgarbage("count"), #love.joystick.getJoysticks(), love.graphics.getWidth() }, " ")
		rolled = dice:random()`
	dir := saveAssets(t, t.TempDir(), map[string]string{"main.lua": fmt.Sprintf(source, 1, "")})
	p := startGame(t, dir, luaapi.GameOptions{})
	read, rolled := p.do("eval read"), p.do("eval rolled")
	p.do("move 5 5", "pad plug", "wait 90", "eval love.window.setMode(99, 99)")
	saveAssets(t, dir, map[string]string{"main.lua": fmt.Sprintf(source, 1, "extra = math.random() + love.math.random() + dice:random()")})
	expectPrinted(p, "number "+read+" "+rolled, "reload", "eval type(extra), read, rolled")
	saveAssets(t, dir, map[string]string{"main.lua": fmt.Sprintf(source, 2, "")})
	expectPrinted(p, "true", "reload", "eval rolled == love.math.newRandomGenerator(2):random()")
}

func TestReloadGivesANewLineTheJoystickThatPlayKnows(t *testing.T) {
	const source = "function love.joystickadded(joystick) added = joystick end "
	dir := saveAssets(t, t.TempDir(), map[string]string{"main.lua": source})
	p := startGame(t, dir, luaapi.GameOptions{})
	p.do("pad plug", "wait 1")
	saveAssets(t, dir, map[string]string{"main.lua": source + "pad = love.joystick.getJoysticks()[1]"})
	expectPrinted(p, "true true", "reload", "pad down a", "wait 1", "eval pad == added, pad:isGamepadDown('a')")
}

func TestReloadFollowsAPictureIntoWhatLoadingComputed(t *testing.T) {
	const source = "width = love.graphics.newImage('a.png'):getWidth()"
	dir := saveAssets(t, t.TempDir(), map[string]string{"main.lua": source, "a.png": blankPNG(2), "late.lua": ""})
	p := startGame(t, dir, luaapi.GameOptions{})
	p.do("eval require('late')") // the next reload must first load the game as it was
	saveAssets(t, dir, map[string]string{"a.png": blankPNG(3)})
	expectPrinted(p, "3", "reload", "eval width")
}

func TestReloadGetsPastALoaderThreadAndStartsANewOne(t *testing.T) {
	const loader = `
		local loader, results = love.thread.newThread("print('loading')\n local c, n = ... c:push(2 * n)"), love.thread.newChannel()
		loader:start(results, %d)
		%s
		`
	for name, waiting := range map[string]string{"demand": "loaded = results:demand()", "poll": "repeat loaded = results:pop() until loaded"} {
		t.Run(name, func(t *testing.T) {
			dir := saveAssets(t, t.TempDir(), map[string]string{"main.lua": fmt.Sprintf(loader, 1, waiting)})
			p := startGame(t, dir, luaapi.GameOptions{})
			expectPrinted(p, "loading 2", "eval loaded")
			saveAssets(t, dir, map[string]string{"main.lua": fmt.Sprintf(loader, 4, waiting) + `
				echo = love.thread.newThread("local out = ...\n out:push(love.thread.getChannel('in'):demand())")
				out = love.thread.newChannel()
				echo:start(out)`})
			expectPrinted(p, "8 1 hello", "reload", "eval loaded, love.thread.getChannel('in'):push('hello'), out:demand(3)")
		})
	}
}

func TestResumingUndoesTheFailedFrameAndTheErrorHandler(t *testing.T) {
	const source = `
		local g = love.graphics
		function love.load()
		  music = love.audio.newSource("a.wav", "static")
		  music:play()
		  g.setLineWidth(%d)
		end
		function love.keyreleased(key) released = key end
		function love.draw()
		  if love.keyboard.isDown("x") then g.push() g.setCanvas(g.newCanvas()) g.setScissor(0, 0, 1, 1) error("broken") end
		end
		function love.errorhandler()
		  g.reset() love.audio.stop() love.mouse.setVisible(true)
		  return function() g.present() end
		end`
	dir, speaker := saveAssets(t, t.TempDir(), map[string]string{"a.wav": hum(0.1), "main.lua": fmt.Sprintf(source, 2)}), &ear{}
	p := startGame(t, dir, luaapi.GameOptions{Speaker: speaker, OnError: func(error) {}})
	p.do("eval love.graphics.setPointSize(7) love.mouse.setVisible(false)", "wait 1")
	speaker.expect(p, 0.1)
	p.do("down x", "wait 3")
	speaker.expect(p, 0)
	saveAssets(t, dir, map[string]string{"main.lua": fmt.Sprintf(source, 3)})
	p.do("reload", "wait 2", "eval g = love.graphics")
	expectPrinted(p, "0 nil nil 7 3 false x 480",
		"eval g.getStackDepth(), g.getCanvas(), (g.getScissor()), g.getPointSize(), g.getLineWidth(), love.mouse.isVisible(), released, music:tell('samples')")
	speaker.expect(p, 0.1)
}

// watchedDesktop lists what a game does to the window.
type watchedDesktop struct {
	gfx.Null
	gfx.Windowing
	done []string
}

func (d *watchedDesktop) SetMode(mode gfx.Mode) gfx.Extent {
	d.done = append(d.done, fmt.Sprint("mode ", mode.Width))
	return gfx.PlainExtent(mode.Width-1, mode.Height) // as a window manager may
}

func (d *watchedDesktop) SetTitle(title string) { d.done = append(d.done, "title "+title) }
func (d *watchedDesktop) SetIcon(icon *image.NRGBA) {
	d.done = append(d.done, fmt.Sprint("icon ", icon.Rect.Dx()))
}
func (d *watchedDesktop) RequestAttention() { d.done = append(d.done, "attention") }

func TestReloadTouchesTheWindowOnlyWhereTheEditDoes(t *testing.T) {
	const source = "love.window.requestAttention() love.window.setTitle(%q) width = love.graphics.getWidth()"
	dir := saveAssets(t, t.TempDir(), map[string]string{
		"main.lua": fmt.Sprintf(source, "old"), "conf.lua": "function love.conf(t) t.window.icon = 'a.png' end", "a.png": blankPNG(2),
	})
	desktop := &watchedDesktop{Windowing: gfx.WindowingOf(gfx.Null{})}
	p := startGame(t, dir, luaapi.GameOptions{Display: desktop})
	p.do()
	for _, step := range []struct{ file, content, want string }{
		{"main.lua", fmt.Sprintf(source, "old") + " -- a comment", ""},
		{"main.lua", fmt.Sprintf(source, "new"), "title new"},
		{"a.png", blankPNG(3), "icon 3"},
	} {
		desktop.done = nil
		saveAssets(t, dir, map[string]string{step.file: step.content})
		expectPrinted(p, "799", "reload", "eval width")
		if got := strings.Join(slices.Compact(desktop.done), ", "); got != step.want {
			t.Errorf("after an edit to %s the window got %q, want %q", step.file, got, step.want)
		}
	}
}

// countingDisplay counts the surfaces that have been neither released nor collected.
type countingDisplay struct {
	gfx.Null
	surfaces *atomic.Int64
}

type countedSurface struct {
	gfx.Surface
	release func()
}

func (s *countedSurface) Release() { s.release() }

func (d countingDisplay) NewSurface(width, height int, target bool) gfx.Surface {
	d.surfaces.Add(1)
	var released atomic.Bool
	s := &countedSurface{d.Null.NewSurface(width, height, target), func() {
		if !released.Swap(true) {
			d.surfaces.Add(-1)
		}
	}}
	runtime.AddCleanup(s, func(release func()) { release() }, s.release)
	return s
}

func TestReloadsOfAssetsLeaveMemoryFlat(t *testing.T) {
	const source = `
		local g = love.graphics
		picture, font, sound = g.newImage("a.png"), g.newFont(%d), love.audio.newSource("a.wav", "static")
		shader = g.newShader("uniform float n; vec4 effect(vec4 c, Image t, vec2 uv, vec2 at) { return c * n; }")
		label, canvas = g.newText(font, "hello"), g.newCanvas(64, 64)
		canvas:renderTo(function() g.draw(picture, %d) g.draw(label) end)
		named%[2]d = g.newSpriteBatch(g.newCanvas(8, 8))
		function love.draw() g.draw(picture) g.draw(label) g.draw(canvas) end`
	const reloads, slack = 1000, 400 << 10
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // so small a heap would spend most of the time collecting
	dir, display := saveAssets(t, t.TempDir(), map[string]string{"a.wav": hum(0.1)}), countingDisplay{surfaces: new(atomic.Int64)}
	edit := func(n int) {
		saveAssets(t, dir, map[string]string{"main.lua": fmt.Sprintf(source, 10+n%7, n), "a.png": blankPNG(40 + n%50)})
	}
	edit(0)
	p := startGame(t, dir, luaapi.GameOptions{Display: display})
	measure := func(from, to int) (heap uint64, surfaces int64) {
		for n := from; n <= to; n++ {
			edit(n)
			p.do("reload", "wait 1")
		}
		expectPrinted(p, fmt.Sprint(40+to%50, " SpriteBatch"), fmt.Sprintf("eval picture:getWidth(), named%d:type()", to))
		p.said.Reset()
		var stats runtime.MemStats
		for range 3 {
			runtime.GC()
			time.Sleep(10 * time.Millisecond) // for the cleanups
		}
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc, display.surfaces.Load()
	}
	p.do()
	heap, surfaces := measure(1, 50)
	laterHeap, laterSurfaces := measure(51, reloads)
	t.Logf("%d bytes and %d surfaces, then %d and %d", heap, surfaces, laterHeap, laterSurfaces)
	if laterHeap > heap+slack || laterSurfaces > surfaces+4 {
		t.Error("something grew")
	}
}
