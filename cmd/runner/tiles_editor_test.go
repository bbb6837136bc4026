package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// editorProbe reports as pokerProbe does. The middle of a tile at x, y in the field is "at_x_y".
const editorProbe = `
local app, editor, field, play = require "view.app", require "view.editor", require "view.editor.field", require "view.play"
local draw, last = love.draw, nil
function love.draw()
  draw()
  local words = {}
  local function say(key, value) words[#words + 1] = (key .. "=" .. tostring(value)):gsub(" ", "_") end
  local function place(key, x, y) say(key, math.floor(x) .. "," .. math.floor(y)) end
  if app.screen == editor then
    for x = 8, 24, 4 do place("at " .. x .. " 8", field.to_pixels(editor.pen.draft, x + 4, 12)) end
    say("tiles", #editor.pen.draft.now.tiles)
    say("layer_is", editor.pen.layer)
    say("mirroring", editor.pen.mirroring)
    say("typed", app.ui:find("name") and app.ui:find("name").value)
    say("installed", require("hotdeck.mods").version("my-levels"))
  elseif app.screen == play then
    say("playing", play.view.info.name .. " " .. play.view.info.total)
  end
  for _, layer in ipairs(app.ui.layers) do
    for _, b in ipairs(layer.buttons) do place(b.id, b.x + b.w / 2, b.y + b.h / 2) end
  end
  local line = table.concat(words, " ")
  if line ~= last then print(line) end
  last = line
end
`

func TestALevelIsMadeWithTheMouse(t *testing.T) {
	saves := t.TempDir()
	p := openProbed(t, "tiles", "Woolly Triples", editorProbe, "--save-dir", saves)
	p.click("editor")
	p.click("mirror")
	p.expect("mirroring", true)
	p.point("at_8_8", "mousedown", "1")
	p.expect("tiles", 2)
	p.point("at_24_8")
	p.expect("tiles", 6)
	p.point("at_24_8", "mouseup", "1", "click", "4")
	p.expect("layer_is", 2)
	p.click("at_12_8")
	p.expect("tiles", 8)
	p.point("at_12_8", "click", "3")
	p.expect("tiles", 6)
	p.click("undo")
	p.expect("tiles", 8)
	p.click("undo")
	p.expect("tiles", 6)

	p.click("test")
	p.expect("playing", "Draft_6")
	p.click("home")
	p.expect("tiles", 6)
	p.click("save")
	p.expect("typed", "")
	p.run(p.xdotool, "type", "x")
	p.expect("typed", "x")
	p.click("confirm")
	p.expect("installed", "1.0.0")
	saved, err := os.ReadFile(filepath.Join(saves, "addons", "my-levels", "levels", "x.lua"))
	if want := "[[\n      # # # . # # #\n    ]]"; err != nil || !strings.Contains(string(saved), want) {
		t.Errorf("the level was saved as %s (%v), want %q in it", saved, err, want)
	}
}

// openEditor runs the game headless, with its add-ons, and goes to the editor.
func openEditor(t *testing.T, saveDir string) scriptedTiles {
	t.Helper()
	g := startTiles(t, saveDir, "--addons")
	g.click("editor")
	g.do(`eval function tiles() return #require("view.editor").pen.draft.now.tiles end`,
		`eval function title() return app.ui:find("dialog").children[1].text end`)
	return g
}

func (g scriptedTiles) paintRow(y string) {
	g.Helper()
	g.do("click 100 "+y, "wait 1", "click 160 "+y, "wait 1", "click 220 "+y, "wait 1")
}

func TestTheEditorLosesAndOverwritesNothing(t *testing.T) {
	t.Parallel()
	saves := t.TempDir()
	levels := filepath.Join(saves, "addons", "my-levels", "levels")
	g := openEditor(t, saves)
	g.click("save")
	g.expect("title()", "Not yet")
	g.click("close")
	g.paintRow("100")
	g.click("save")
	g.do(`type ../羊 "One"`, "wait 1", "press return", "wait 1", "reload")
	g.expect("title()", "Saved")
	g.click("close")

	// The same level is saved again unasked, even after the window has closed.
	g.paintRow("200")
	g = openEditor(t, saves)
	g.expect("tiles()", "6")
	g.click("save", "confirm")
	g.expect("title()", "Saved")
	g.do("reload")
	g.click("close", "open")
	g.expect(`require("hotdeck.rules").open { save = false, options = { level = "羊_one" } }:view().info.name`, `../羊 "One"`)

	// Another is not, and opening it can be undone.
	g.click("level meadow", "save")
	g.do(`eval app.ui:find("name").value = ""`, "type 羊 ONE", "wait 1")
	g.click("confirm")
	g.expect("title()", "Replace?")
	g.do("press escape", "wait 1", "down lctrl", "press z", "wait 1", "up lctrl")
	g.expect("tiles()", "6")
	g.click("redo", "save")
	g.do(`eval app.ui:find("name").value = ""`, "type 羊 ONE", "wait 1")
	g.click("confirm", "replace", "close")
	saved, err := os.ReadFile(filepath.Join(levels, "羊_one.lua"))
	if err != nil || !strings.Contains(string(saved), `name = "羊 ONE", kinds = 3`) {
		t.Errorf("the level was replaced by %s (%v)", saved, err)
	}

	check(t, os.RemoveAll(levels))
	check(t, os.WriteFile(levels, nil, 0o600))
	g.click("save", "confirm")
	g.expect("title(), tiles()", "Not saved 18")
}

func TestTheEditorLeavesANewerDraftAlone(t *testing.T) {
	t.Parallel()
	const newer = `{"format": 2, "draft": {"tiles": []}}`
	saves := writeFiles(t, t.TempDir(), map[string]string{"editor-draft.json": newer})
	g := openEditor(t, saves)
	g.expect("title()", "Not opened")
	g.click("close")
	g.paintRow("100")
	g.expect("tiles()", "3")
	if kept, err := os.ReadFile(filepath.Join(saves, "editor-draft.json")); string(kept) != newer {
		t.Errorf("the draft became %s (%v)", kept, err)
	}
}
