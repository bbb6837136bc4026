local test = require "hotdeck.test"

local layout = require "rules.layout"

local function tiles_of(definition)
  return assert(layout.read(definition)).tiles
end

test("a picture places tiles by half a tile, with its offset and its marks", function(t)
  t:equal(tiles_of { layers = { "# b\n\n.?", { "#\n..#\n.\n#", x = 0.5, y = -1, half_rows = true } } }, {
    { x = 0, y = 0, layer = 1 }, { x = 8, y = 0, layer = 1, kind = 2 }, { x = 4, y = 16, layer = 1, blind = true },
    { x = 0.5, y = -1, layer = 2 }, { x = 8.5, y = 3, layer = 2 }, { x = 0.5, y = 11, layer = 2 },
  })
end)

test("line ends, tabs, margins and blank lines around a picture change nothing", function(t)
  for _, picture in ipairs { "# #\r\n.#\r\n", "\n \n\t#\t#  \n      .#\t\n\n", "#.#..\n.#." } do
    t:equal(tiles_of { layers = { picture } }, tiles_of { layers = { "# #\n.#" } })
  end
end)

test("a no-break or an ideographic space is a space", function(t)
  t:equal(tiles_of { layers = { "\194\160#\194\160#\227\128\128#" } }, tiles_of { layers = { "# # #" } })
end)

test("a layout comes back from its text as it was", function(t)
  local given = assert(layout.read {
    stacks = { { x = -2.5, y = 1 / 3, count = 3, dy = 0.8, layer = 2 } },
    tiles = { { x = 9000.125, y = 0, layer = 1, kind = 16, blind = true, line = 7 } },
    layers = { "# #" }, triples = { [1] = 1, [16] = 1 }, difficulty = 2,
  })
  t:equal(layout.decode(layout.encode(given)), given)
  t:equal(layout.read(given), given)
end)

local THREE = { "# # #" }

for _, case in ipairs {
  { {}, "has no tiles", "stacks" },
  { { layers = { "# # # #" } }, "has 4 tiles, which do not divide by 3: add 2 or take away 1", "layers" },
  { { layers = { "#", "\n#\n.##" } }, "layer 2, at (4, 8) and (8, 8): a tile is two", { "layers", 2, row = 3 } },
  { { layers = { { "#\n#", half_rows = true } } }, "overlap in layer 1", { "layers", 1, 1, row = 2 } },
  { { layers = { "# #" }, stacks = { { x = 1, y = 1, count = 1 } } }, "overlap in layer 1", { "stacks", 1 } },
  { { layers = { "#\n# 羊" } }, 'has "羊" in layer 1', { "layers", 1, row = 2 } },
  { { layers = { { "#", half_row = true } } }, '"half_row" (did you mean "half_rows"?)', { "layers", 1 } },
  { { layers = { { x = 4 } } }, "has a layer with no picture", { "layers", 1 } },
  { { layers = { 5 } }, "has a layer that is a number", { "layers", 1 } },
  { { stacks = { { x = 0, y = 0, count = 0 } } }, "count is 0, but must be a whole number from 1", { "stacks", 1 } },
  { { stacks = { { x = 0, y = 0, count = 3, dx = 9000 } } }, "whose x is 18000", { "stacks", 1 } },
  { { stacks = { { x = 0, y = 0, count = 999 } }, layers = { ". # # #" } }, "has 1002 tiles, but may have", "layers" },
  { { tiles = { { x = 0 / 0, y = 0, layer = 1, line = 9 } } }, "whose x is", { "tiles", 1, line = 9 } },
  { { tiles = { { x = 0, y = 0, layer = 1, kind = 17 } } }, "whose kind is 17", { "tiles", 1 } },
  { { tiles = { { 0, 0, 1 } } }, "a value that has no key: write it as { x = 0", { "tiles", 1 } },
  { { layers = { "A B #" } }, "fixes 1 of kind 1 (A), 1 of kind 2 (B)", "layers" },
  { { layers = THREE, kinds = 17 }, "has 17 kinds, but may have 1 to 16", "kinds" },
  { { layers = THREE, kinds = 1, triples = { 1 } }, "both kinds and triples", "kinds" },
  { { layers = THREE, triples = { 1, 1 } }, "lists 2 triples, but its 3 tiles make 1", "triples" },
  { { layers = THREE, triples = { A = 1 } }, "gives 1 triples of kind A", "triples" },
  { { layers = { "B # #" }, triples = { 1 } }, "fixes 1 tiles of kind 2 (B)", "triples" },
  { { layers = THREE, difficulty = 6 }, "has the difficulty 6", "difficulty" },
} do
  local definition, words, place = unpack(case)
  test("a level is refused with: " .. words, function(t)
    local read, problems = layout.read(definition)
    assert(not read and problems[1].why:find(words, 1, true), problems[1] and problems[1].why)
    t:equal(problems[1].place, place)
  end)
end

test("a level is chosen by its id in any case, or by its place", function(t)
  for _, wanted in ipairs { "pyramid", "Pyramid", "tiles:pyramid", "3" } do
    t:equal(t:match { options = { level = wanted } }:view().info.level, "pyramid")
  end
  t:equal(t:match():query("layout", "nowhere"), nil)
end)

test("a draft is played in place of a level, and a bad one is explained", function(t)
  local function open(draft) return t:match { options = { level = "pyramid", draft = draft } } end
  local info = open("1;0,0,1;8,0,1;4,0,2,C?"):view().info
  t:equal({ info.level, info.faces, info.next }, { "draft", "CCC" })
  t:fails(function() open("2;0,0,1") end, 'the draft is in the format "2"')
  t:fails(function() open("1;0,0") end, 'the draft has the field "0,0"')
  t:fails(function() open("1;0,zero,1") end, "the draft has a tile with no y")
  t:fails(function() open("1;0,0,1") end, "the draft has 1 tiles")
end)

test("the campaign takes its order from each format, and ends with its hardest level", function(t)
  local ids = {}
  for place, listing in ipairs(t:match():query("levels")) do
    t:equal(listing.order, place, listing.id)
    ids[place] = listing.id
  end
  t:equal({ ids[4], ids[5], ids[6], ids[#ids] }, { "balloon", "sheepfold", "toadstool", "well" })
end)
