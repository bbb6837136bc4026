package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
)

func TestWindowReloadsAnImageWhereverItIsHeld(t *testing.T) {
	g := startInWindow(t, map[string]string{"tile.png": stripes("rr", 2), "main.lua": `
		local g = love.graphics
		function love.load()
		  tile = g.newImage("tile.png")
		  batch, mesh = g.newSpriteBatch(tile), g.newMesh({ { 0, 0 }, { 9, 0 }, { 0, 9 } })
		  batch:add(0, 0)
		  mesh:setTexture(tile)
		  darker = love.image.newImageData("tile.png")
		  darker:mapPixel(function(_, _, r, g, b) return r / 3, g / 3, b / 3 end)
		  dark = g.newImage(darker)
		end
		function play()
		  tile:setFilter("nearest")
		  late = { g.newImage("tile.png"), g.newImage(love.image.newImageData(love.filesystem.newFileData("tile.png"))) }
		  pixels, painted = love.image.newImageData("tile.png"), love.image.newImageData("tile.png")
		  painted:setPixel(0, 0, 1, 1, 1)
		  unnamed = g.newSpriteBatch(g.newImage("tile.png"))
		  unnamed:add(0, 0)
		end`})
	const all = "shown(tile), shown(batch), shown(mesh), shown(dark), shown(late[1]), shown(late[2]), shown(unnamed)"
	g.do("eval play()")
	g.expect(all, "900 900 900 300 900 900 900")
	g.save(map[string]string{"tile.png": stripes("ggg", 2)})
	g.expect(all, "090 090 090 030 090 090 090")
	g.expect("tile:getWidth(), tile:getFilter(), pixels:getWidth(), painted:getWidth()", "3 nearest 3 2")

	g.save(map[string]string{"tile.png": stripes("bbb", 2)[:40]})
	g.expect(all, "090 090 090 030 090 090 090")
	if !strings.Contains(g.said(), "tile.png") {
		t.Errorf("the damaged file is not named:\n%s", g.said())
	}
	g.save(map[string]string{"tile.png": stripes("b", 1)})
	g.expect(all, "009 009 009 003 009 009 009")
}

func TestWindowReloadsWhatLoadingMade(t *testing.T) {
	g := startInWindow(t, map[string]string{"ink.png": stripes("r", 1), "main.lua": `
		local g = love.graphics
		function love.load()
		  sign, trail = g.newCanvas(4, 4), g.newCanvas(4, 4)
		  local ink = g.newImage("ink.png")
		  sign:renderTo(function() g.draw(ink, 0, 0) end)
		  trail:renderTo(function() g.clear(0, 0, 1) end)
		  part, moved = g.newQuad(0, 0, 1, 1, 4, 4), love.math.newTransform(1, 0)
		  sparks = g.newParticleSystem(ink)
		  sparks:setColors(1, 0, 0, 1)
		  sparks:setParticleLifetime(5)
		  --more
		end`})
	g.do("eval trail:renderTo(function() love.graphics.clear(1, 1, 1) end) sparks:emit(3) held = { sign, part, moved }")
	g.edit("main.lua", "ink, 0, 0", "ink, 2, 0", "0, 0, 1, 1, 4", "2, 0, 1, 1, 4", "Transform(1", "Transform(7", "Colors(1, 0", "Colors(0, 1")
	g.expect("shown(held[1]), shown(held[1], 2, 0), shown(trail)", "000 900 999")
	g.expect("held[2]:getViewport(), held[3]:transformPoint(0, 0), sparks:getCount(), sparks:getColors()[2]", "2 7 3 1")
	g.save(map[string]string{"ink.png": stripes("g", 1)})
	g.expect("shown(held[1], 2, 0), shown(trail)", "090 999")

	g.edit("main.lua", "--more", `batch = g.newSpriteBatch(trail) batch:add(0, 0)
		fresh = g.newCanvas(2, 2) fresh:renderTo(function() g.clear(1, 1, 0) end)
		label = g.newText(g.newFont(40), "█") sparks:setQuads(part)`)
	g.expect("shown(batch), shown(fresh), shown(label, 9, 20), batch:getTexture() == trail, sparks:getQuads()[1] == part", "999 990 999 true true")
}

func TestWindowReloadsAFontAndItsTexts(t *testing.T) {
	const bmfont = "info\ncommon lineHeight=2\npage id=0 file=\"page.png\"\nchar id=97 x=0 y=0 width=2 height=2 xadvance=2 page=0\n"
	g := startInWindow(t, map[string]string{"sheet.png": stripes("wrrw", 4), "page.png": stripes("rr", 2), "bm.fnt": bmfont, "main.lua": `
		local g = love.graphics
		function love.load()
		  sheet, big = g.newImageFont("sheet.png", "a"), g.newFont(10)
		  title = g.newText(big, "one")
		  g.setFont(sheet)
		end
		function play()
		  label, bm, score = g.newText(sheet, "a"), g.newFont("bm.fnt"), g.newText(big, "12")
		  borrower = g.newImageFont(love.image.newImageData(2, 2), "")
		  borrower:setFallbacks(sheet)
		end
		function printed(font) return peek(function() g.print("a", font or g.getFont(), 0, 0) end, 1, 1) end`})
	g.do("eval play() width = score:getWidth()")
	const all = "printed(), shown(label, 1, 1), label:getWidth(), printed(borrower), printed(bm)"
	g.expect(all, "900 900 2 900 900")
	g.save(map[string]string{"sheet.png": stripes("wgggw", 4), "page.png": stripes("bb", 2)})
	g.expect(all, "090 090 3 090 009")
	g.edit("main.lua", "newFont(10)", "newFont(30)", `"one"`, `"12"`)
	g.expect("score:getWidth() > 2 * width, title:getWidth() == score:getWidth(), title:getFont() == big", "true true true")
}

func TestWindowReloadsATrueTypeFont(t *testing.T) {
	g := startInWindow(t, map[string]string{"face.ttf": string(goregular.TTF), "main.lua": `
		early = love.graphics.newFont("face.ttf", 20)
		label = love.graphics.newText(early, "i")
		function even(font) return font:getWidth("i") == font:getWidth("W") end`})
	g.do("eval late = love.graphics.newFont('face.ttf', 30)")
	const all = "even(early), even(late), label:getWidth() == early:getWidth('W')"
	g.expect(all, "false false false")
	g.save(map[string]string{"face.ttf": string(gomono.TTF)})
	g.expect(all, "true true true")
}

func TestWindowReloadsASamplerAndAMesh(t *testing.T) {
	g := startInWindow(t, map[string]string{"ink.png": stripes("r", 1), "other.png": stripes("b", 1), "main.lua": `
		local g = love.graphics
		local ink = g.newImage("ink.png")
		local tint = g.newShader("uniform Image ink; vec4 effect(vec4 c, Image t, vec2 uv, vec2 at) { return Texel(ink, uv); }")
		tint:send("ink", ink)
		corner = g.newMesh({ { 0, 0 }, { 8, 0 }, { 0, 8 } })
		corner:setTexture(ink)
		function tinted() return peek(function() g.setShader(tint) g.rectangle("fill", 0, 0, 9, 9) g.setShader() end) end`})
	g.do("eval held = corner")
	const all = "tinted(), shown(held, 1, 1), shown(held, 7, 7)"
	g.expect(all, "900 900 000")
	g.save(map[string]string{"ink.png": stripes("gg", 2)})
	g.expect(all, "090 090 000")
	g.edit("main.lua", `"ink", ink`, `"ink", g.newImage("other.png")`, "{ 8, 0 },", "{ 8, 0 }, { 8, 8 },")
	g.expect(all, "009 090 090")
}

func TestWindowReloadsAShaderAndKeepsItsUniforms(t *testing.T) {
	g := startInWindow(t, map[string]string{
		"tint.glsl": "uniform float a;\nuniform float b;\nvec4 effect(vec4 c, Image t, vec2 uv, vec2 at) {\n  return vec4(a, b, 0.0, 1.0);\n}",
		"main.lua": `
		local g = love.graphics
		function love.load()
		  tint = g.newShader("tint.glsl")
		  tint:send("a", 1 / 3)
		end
		function through(shader) return peek(function() g.setShader(shader) g.rectangle("fill", 0, 0, 9, 9) g.setShader() end) end`,
	})
	g.do("eval tint:send('b', 1) late = love.graphics.newShader('tint.glsl') late:send('a', 1)")
	const both = "through(tint), through(late)"
	g.expect(both, "390 900")
	g.edit("tint.glsl", "a, b, 0.0", "0.0, b, a")
	g.expect(both, "093 009")
	g.edit("main.lua", "1 / 3", "2 / 3")
	g.expect(both, "096 009")
}

func TestWindowAppliesAnEditedConf(t *testing.T) {
	g := startInWindow(t, map[string]string{
		"conf.lua": `function love.conf(t) t.window.width, t.window.title, t.identity, t.modules.audio = 320, "Old", "first", true end`,
		"main.lua": `
		function love.load() love.graphics.setBackgroundColor(1, 0, 0) love.mouse.setVisible(true) width = love.graphics.getWidth() end
		function love.resize(w) resized = w end`,
	})
	g.do("eval love.graphics.setLineWidth(5)", "eval love.window.updateMode({ resizable = true })")
	g.edit("conf.lua", "320", "400", "Old", "New", "first", "second", "true", "false")
	g.edit("main.lua", "1, 0, 0", "0, 1, 0", "true", "false")
	g.do("wait 1")
	g.expect("love.graphics.getWidth(), width, resized, love.window.getTitle(), select(3, love.window.getMode()).resizable", "400 400 400 New true")
	g.expect("love.filesystem.getIdentity(), love.audio ~= nil, love.mouse.isVisible(), love.graphics.getLineWidth()", "first true false 5")
	g.expect("love.graphics.getBackgroundColor()", "0 1 0 1")
	for _, key := range []string{"t.identity", "t.modules.audio"} {
		if !strings.Contains(g.said(), key) {
			t.Errorf("nothing says that %s needs a restart:\n%s", key, g.said())
		}
	}
}

func TestAReloadSeesTheSaveFolderAsAtLaunchAndLeavesItAlone(t *testing.T) {
	saves := writeFiles(t, t.TempDir(), map[string]string{"runs": "1", "slots/a": "A", "slots/b": "B", "gone": "G"})
	g := startEdited(screen{t, os.Environ()}, writeFiles(t, t.TempDir(), map[string]string{"main.lua": `
		local fs = love.filesystem
		function love.load()
		  fs.write("runs", fs.read("runs") + 1)
		  fs.createDirectory("logs/today")
		  local log = assert(io.open(fs.getSaveDirectory() .. "/logs/today/log", "a+"))
		  log:write("started") log:seek("set", 2)
		  local found = { "old", fs.read("runs"), fs.read("gone"), fs.read("slots/a"), log:read("*a") }
		  log:close()
		  seen = table.concat(found, " ") .. " " .. table.concat(fs.getDirectoryItems(""), ",")
		  --more
		end`}), "--headless", "--save-dir", saves)
	const atLaunch = " 2 G A arted gone,logs,main.lua,peek.lua,runs,slots"
	g.expect("seen", "old"+atLaunch)
	g.do("eval love.filesystem.write('runs', 50), love.filesystem.remove('gone'), love.filesystem.write('new', ''), os.rename('slots', 'kept')")
	g.edit("main.lua", `"old"`, `"new"`, "--more", `assert(os.rename("slots", "other") and fs.read("other/b") and fs.remove("runs"))`)
	g.expect("seen", "new"+atLaunch)

	onDisk := map[string]string{}
	check(t, filepath.WalkDir(saves, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			content, _ := os.ReadFile(path) // a failure shows as a difference
			onDisk[filepath.ToSlash(path[len(saves)+1:])] = string(content)
		}
		return err
	}))
	if diff := cmp.Diff(map[string]string{"runs": "50", "new": "", "kept/a": "A", "kept/b": "B", "logs/today/log": "started"}, onDisk); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
