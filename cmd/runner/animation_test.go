package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// animationGame has reel(path, options), which tells the colour that is drawn at each tenth of a second.
const animationGame = `
animation = require "hotdeck.animation"
function colours(playing, x, y)
  local seen = {}
  for tenth = 0, 5 do
    playing.time = tenth / 10
    local colour = peek(function() playing:draw(0, 0) end, x, y)
    seen[#seen + 1] = ({ ["900"] = "r", ["090"] = "g", ["009"] = "b", ["999"] = "w" })[colour] or "."
  end
  return table.concat(seen)
end
function reel(path, options, x, y) return colours(animation.new(path, options), x, y) end
function complaint(...) return select(2, pcall(...)) end
`

// sheetFrame is the one-pixel frame in a column of the sheet, as Aseprite writes it.
func sheetFrame(column, milliseconds int) string {
	return fmt.Sprintf(`"frame": { "x": %d, "y": 0, "w": 1, "h": 1 }, "rotated": false, "trimmed": false,
  "spriteSourceSize": { "x": 0, "y": 0, "w": 1, "h": 1 }, "sourceSize": { "w": 1, "h": 1 }, "duration": %d`, column, milliseconds)
}

// hashSheet has names that sort in another order than they play.
var hashSheet = `{ "frames": {
 "walk 0.aseprite": { ` + sheetFrame(0, 100) + ` },
 "idle 0.aseprite": { ` + sheetFrame(1, 200) + ` },
 "idle 1.aseprite": { ` + sheetFrame(2, 100) + ` }
 },
 "meta": { "app": "https://www.aseprite.org/", "image": "C:\\art\\Sheet.png", "scale": "1", "frameTags": [
  { "name": "back", "from": 0, "to": 2, "direction": "reverse", "color": "#000000ff" },
  { "name": "swing", "from": 0, "to": 2, "direction": "pingpong" },
  { "name": "once", "from": 1, "to": 2, "direction": "forward", "repeat": "1" }
 ] }
}`

func TestAnimationsAreReadAsTheyAreExported(t *testing.T) {
	t.Parallel()
	g := startInWindow(t, map[string]string{
		"main.lua":        animationGame,
		"羊 走/a 10.png":    stripes("b", 1),
		"羊 走/A 2.PNG":     stripes("g", 1),
		"羊 走/a 001.png":   stripes("r", 1),
		"羊 走/._a 3.png":   "what macOS leaves in a zip",
		"羊 走/notes 4.txt": "",
		"mixed/run_1.png": stripes("w", 1), "mixed/run_2.png": stripes("r", 1), "mixed/Walk (1).png": stripes("g", 1),
		"art/sheet.png": stripes("rgb", 1),
		"art/hash.json": hashSheet,
		"art/Sheet.JSON": "\ufeff" + strings.ReplaceAll(`{ "frames": [
 { "filename": "b", `+sheetFrame(2, 100)+` },
 { "filename": "a", "frame": { "x": 0, "y": 0, "w": 1, "h": 1 }, "trimmed": true, "duration": 100,
   "spriteSourceSize": { "x": 3, "y": 2, "w": 1, "h": 1 }, "sourceSize": { "w": 8, "h": 6 } }
] }`, "\n", "\r\n"),
	})
	g.expect(`reel("羊 走")`, "rgbrgb")
	g.expect(`reel("羊 走/", { duration = 0.2 })`, "rrggbb")
	g.expect(`reel("mixed/run_"), reel("mixed/walk")`, "wrwrwr gggggg")

	g.expect(`reel("art/hash.json")`, "rggbrg")
	g.expect(`reel("art/hash.json", { tag = "back" })`, "bggrbg")
	g.expect(`reel("art/hash.json", { tag = "swing" })`, "rggbgg")
	g.expect(`reel("art/hash.json", { tag = "once" })`, "ggbbbb")
	g.expect(`reel("art/Sheet.JSON"), reel("art/Sheet.JSON", nil, 3, 2)`, "b.b.b. .r.r.r")

	g.do(`eval trimmed = animation.new("art/Sheet.JSON") trimmed:update(0.1)`)
	g.expect(`trimmed:size()`, "8 6")
	g.expect(`peek(function() trimmed:draw(20, 0, 0, -2, 2, 4, 0) end, 21, 5)`, "900") // mirrored about its middle

	g.do(`eval hero = animation.new("art/hash.json") hero:update(9) hero:play("once") hero:update(0.25) hero:play("once")`)
	g.expect(`hero:frame(), hero:is_finished()`, "3 false")
	g.expect(`hero:update(0.05), hero:is_finished()`, "nil true")
}

func TestAnimationMistakesAreExplained(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"main.lua": animationGame, "sheet.png": stripes("rgb", 1), "good.json": hashSheet, "list.json": "[1]",
		"twice/1.png": stripes("r", 1), "twice/01.png": stripes("r", 1),
		"sets/run1.png": stripes("r", 1), "sets/walk1.png": stripes("r", 1), "torn/1.png": "no picture",
	}
	cases := map[string]string{
		`"nothing"`:                     "nothing: found no frames (expected nothing/1.png",
		`"nothing.json"`:                "nothing.json",
		`"twice"`:                       "twice/01.png and twice/1.png are both frame 1 (remove one",
		`"sets"`:                        `end the path with its name, such as "/walk"`,
		`"torn"`:                        "torn/1.png",
		`"list.json"`:                   `list.json:1: it has no "frames"`,
		`"good.json", { tag = "swin" }`: `good.json: unknown tag "swin" (did you mean "swing"?)`,
		`"good.json", { tga = "once" }`: `unknown key "tga"`,
		`"good.json", { duration = 0 }`: `"duration" must be above 0`,
		`"good.json", { repeats = -1 }`: "repeats must be whole",
		`nil`:                           "expected a path, got nil",
	}
	for i, edit := range [][3]string{
		{`"scale": "1",`, `"scale": "1"`, ":9: "},
		{`"x": 2`, `"x": 3`, ":6: frame 3 lies outside the picture, which is 3 by 1"},
		{`"duration": 200`, `"duration": "long"`, `:4: frame 2 needs a "duration"`},
		{`"rotated": false`, `"rotated": true`, ":2: frame 1 is rotated"},
		{`"frame":`, `"area":`, `:2: frame 1 needs a "frame"`},
		{`"from": 1, "to": 2`, `"from": 1, "to": 3`, `:12: tag "once" runs from 1 to 3, but the frames are 0 to 2`},
		{`"pingpong"`, `"pingpang"`, `:11: tag "swing": unknown direction "pingpang" (did you mean "pingpong"?)`},
		{`Sheet.png`, `gone.png`, ":9: its picture gone.png is missing"},
	} {
		name := fmt.Sprint("bad", i, ".json")
		files[name], cases[`"`+name+`"`] = strings.Replace(hashSheet, edit[0], edit[1], 1), name+edit[2]
	}
	g := startEdited(screen{T: t}, writeFiles(t, t.TempDir(), files), "--headless")
	for arguments, want := range cases {
		if got := g.do("eval complaint(animation.new, " + arguments + ")"); !strings.Contains(got, want) {
			t.Errorf("animation.new(%s)\n got: %s\nwant: %s", arguments, got, want)
		}
	}
}

func TestAnimationsFollowTheirFiles(t *testing.T) {
	t.Parallel()
	const load = `walk, hero = animation.new("walk"), animation.new("hero.json", { tag = "back" })`
	g := startInWindow(t, map[string]string{
		"main.lua":    animationGame + "function love.reloaded() end function love.load() " + load + " end",
		"walk/1.png":  stripes("r", 1),
		"walk/3.png":  stripes("g", 1),
		"later/1.png": stripes("r", 1),
		"later/3.png": stripes("g", 1),
		"sheet.png":   stripes("rgb", 1),
		"hero.json":   hashSheet,
		"later.json":  hashSheet,
	})
	follow := func(folder, sheet string) {
		t.Helper()
		g.expect("colours(walk), colours(hero)", "rgrgrg bggrbg")
		g.save(map[string]string{folder + "/2.png": stripes("b", 1)})
		g.expect("walk.time, colours(walk)", "0.5 rbgrbg")
		g.save(map[string]string{folder + "/1.png": stripes("w", 1), "sheet.png": stripes("rwb", 1)})
		g.expect("colours(walk), colours(hero)", "wbgwbg bwwrbw")
		check(t, os.Remove(filepath.Join(g.dir, folder, "3.png")))
		g.edit(sheet, `"duration": 200`, `"duration": 100`, `"reverse"`, `"forward"`)
		g.expect("colours(walk), colours(hero)", "wbwbwb rwbrwb")
		g.save(map[string]string{"sheet.png": stripes("rgb", 1)})
	}
	follow("walk", "hero.json")
	g.edit("hero.json", `"back"`, `"gone"`) // loading fails with it, so the edit is refused
	g.expect("colours(hero)", "rgbrgb")
	if said := g.said(); !strings.Contains(said, `hero.json: unknown tag "back"`) {
		t.Errorf("the runner said:\n%s", said)
	}
	g.edit("hero.json", `"gone"`, `"back"`)

	g.do("wait 30", "eval "+strings.NewReplacer(`"walk"`, `"later"`, `"hero.`, `"later.`).Replace(load))
	follow("later", "later.json")
	g.edit("later.json", `"meta"`, `meta`)
	g.expect(`complaint(hero.draw, hero):match("^later.json:9:")`, "later.json:9:")
	g.edit("later.json", `meta`, `"meta"`)
	g.expect("colours(hero)", "rgbrgb")
	if said := g.said(); strings.Contains(said, "needs a restart") {
		t.Errorf("the runner said:\n%s", said)
	}
}
