local Dice = require "rules.dice"
local Draft = require "view.editor.draft"
local Pen = require "view.editor.pen"
local layout = require "rules.layout"
local level_text = require "view.editor.level_text"
local test = require "hotdeck.test"

local function places(draft)
  local words = {}
  for i, tile in ipairs(draft.now.tiles) do words[i] = ("%g,%g,%d"):format(tile.x, tile.y, tile.layer) end
  return table.concat(words, " ")
end

local function drag(pen, x, y, to_x, to_y, erases)
  pen:press(x, y, erases)
  pen:move(to_x or x, to_y or y)
  pen:lift()
end

local function load_level(text)
  return setfenv(assert(loadstring(text)), { level = function(definition) return definition end })()
end

local function from_first_tile(read)
  local x, y = read.tiles[1].x, read.tiles[1].y
  local moved = { tiles = {}, kinds = read.kinds, triples = read.triples, difficulty = read.difficulty }
  for i, tile in ipairs(read.tiles) do
    moved.tiles[i] = { x = tile.x - x, y = tile.y - y, layer = tile.layer, kind = tile.kind, blind = tile.blind }
  end
  return layout.encode(assert(layout.read(moved)))
end

local function check_round_trip(t, read, label)
  local text = level_text(read, "A name")
  local again, problems = layout.read(load_level(text))
  t:equal(problems, {}, text)
  t:equal(from_first_tile(again), from_first_tile(read), label)
end

test("a quick, shaky drag makes a whole straight row, and is one step", function(t)
  local pen = Pen.new(Draft.new())
  drag(pen, 8, 5, 33, 7.5)
  t:equal(places(pen.draft), "4,0,1 12,0,1 20,0,1 28,0,1")
  drag(pen, 13, 1, 21, 1, true)
  t:equal(places(pen.draft), "4,0,1 28,0,1")
  pen.draft:undo()
  pen.draft:undo()
  t:equal({ places(pen.draft), pen.draft:can_undo() }, { "", false })
  pen.draft:redo()
  t:equal(#pen.draft.now.tiles, 4)
end)

test("a tile is refused where it overlaps in its layer, and kept inside the field", function(t)
  local pen = Pen.new(Draft.new())
  drag(pen, 0, 0)
  drag(pen, 8, 8)
  drag(pen, 71.9, 71.9, 200, 71.9)
  drag(pen, -1, 30)
  pen.layer = 2
  drag(pen, 8, 8)
  t:equal(places(pen.draft), "0,0,1 64,64,1 4,4,2")
end)

test("the mirror places and erases on both sides, and once in the middle", function(t)
  local pen = Pen.new(Draft.new())
  drag(pen, 4, 20)
  pen.mirroring = true
  drag(pen, 8, 4)
  drag(pen, 36, 4)
  t:equal(places(pen.draft), "0,16,1 4,0,1 60,0,1 32,0,1")
  drag(pen, 62, 4, nil, nil, true)
  pen.draft:reflect(1)
  t:equal(places(pen.draft), "0,16,1 32,0,1 64,16,1")
end)

test("a level's triples give way to as many kinds once its tiles change", function(t)
  local opened = layout.read { layers = { "# # # # # #" }, triples = { [2] = 1, [9] = 1 } }
  local pen = Pen.new(Draft.new(Draft.version_of(opened)))
  t:equal(pen.draft:check().triples, opened.triples)
  drag(pen, 4, 12, 20, 12)
  t:equal({ pen.draft:check().kinds, #pen.draft:check().tiles }, { 2, 9 })
end)

test("a saved level reads as pictures and stacks", function(t)
  local pen = Pen.new(Draft.new())
  drag(pen, 20, 20, 36, 20)
  pen.layer, pen.brush = 2, { kind = 3 }
  drag(pen, 24, 24, 40, 24)
  pen.brush = { blind = true, stack = true }
  drag(pen, 20, 44)
  t:equal(level_text(pen.draft:check(), "Three"):match("return.*"), [=[
return level {
  name = "Three",
  layers = {
    [[
      # # #
    ]],
    { [[
      C C C
    ]], x = 4, y = 4 },
  },
  stacks = {
    { x = 0, y = 24, count = 6, dx = 1, layer = 2 },
  },
}
]=])
end)

test("any name is saved as itself", function(t)
  local read = layout.read { layers = { "# # #" } }
  for _, name in ipairs { '"', "a\\", "]]", '" .. error() .. "', "%s %1", "羊了个羊", "two\nlines" } do
    t:equal(load_level(level_text(read, name)).name, name)
  end
end)

test("every level of the game is saved as the same layout", function(t)
  local me = t:match()
  for _, listing in ipairs(me:query("levels")) do check_round_trip(t, me:query("layout", listing.id), listing.id) end
end)

test("so is any draft", function(t)
  for seed = 1, 40 do
    local dice, draft = Dice.new(seed), Draft.new()
    local function roll(count) return dice:roll(count) - 1 end
    local pen, grain = Pen.new(draft), ({ 4, 4, 1, 1 / 3 })[seed % 4 + 1]
    pen.brush = { blind = true, stack = true }
    drag(pen, roll(72), roll(72))
    while #draft.now.tiles < 30 do
      local kind = roll(10) == 0 and roll(2) + 1 or nil
      local x, y = (roll(80) - 20) * grain, roll(20) * grain
      draft:place { x = x, y = y, layer = roll(12) + 1, kind = kind, blind = roll(4) == 0 or nil }
    end
    check_round_trip(t, assert(draft:check()), "seed " .. seed)
  end
end)
