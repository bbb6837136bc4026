-- The test of 200 deals of each level is in Go, which plays without a history and so is quicker.

local support = require "tests.support"
local test = require "hotdeck.test"

local Dice = require "rules.dice"

local free, play, secret, take = support.free, support.play, support.secret, support.take

local SQUARE = "# # # #\n# # # #\n# # # #"

local function count(kinds, letter)
  return select(2, kinds:gsub(letter, ""))
end

local function sorted(kinds)
  local bytes = { kinds:byte(1, -1) }
  table.sort(bytes)
  return string.char(unpack(bytes))
end

--- Takes random tiles, without filling the tray past `most`.
local function wander(me, dice, moves, most)
  for _ = 1, moves do
    if #me:view().info.tray >= most then return end
    take(me, free(me)[dice:roll(#free(me))])
  end
end

--- Whether the ids of one win come in the same order in another.
local function is_in_order(part, whole)
  local at = 1
  for id in part:gmatch("%d+") do at = at and (" " .. whole .. " "):find(" " .. id .. " ", at, true) end
  return at ~= nil
end

local function follow_hints(me)
  while not me:view().result do
    assert(me:send("hint"))
    local hint = me:view().info.hint
    assert(hint.action == "take", hint.text)
    take(me, hint.tile)
  end
  return support.has_won(me)
end

test("level 1 is two grids of nine with three kinds of six, and leads to level 2", function(t)
  local me = t:match()
  t:equal({ me:view().info.level, me:view().info.next }, { "meadow", "mountain" })
  t:equal(sorted(secret(me, "kinds")), "AAAAAABBBBBBCCCCCC")
  t:equal(free(me), { 10, 11, 12, 13, 14, 15, 16, 17, 18 })
end)

test("level 2 has 23 layers, two blind stacks of 11, and five or six triples of 15 kinds", function(t)
  local me = t:match { options = { level = "mountain" } }
  t:equal(me:query("levels")[2], { id = "mountain", name = "Mountain", order = 2, tiles = 234, layers = 23 })
  local blind, kinds_with = 0, { [15] = 0, [18] = 0 }
  for _, tile in ipairs(me:query("layout", "mountain").tiles) do blind = blind + (tile.blind and 1 or 0) end
  for letter in ("ABCDEFGHIJKLMNO"):gmatch(".") do
    local tiles = count(secret(me, "kinds"), letter)
    kinds_with[tiles] = kinds_with[tiles] + 1
  end
  t:equal({ blind, kinds_with }, { 22, { [15] = 12, [18] = 3 } })
  assert(support.replay(me))
end)

test("a seed gives one deal, and another seed another", function(t)
  local function kinds(seed) return secret(t:match { seed = seed }, "kinds") end
  t:equal(kinds(1), kinds(1))
  assert(kinds(1) ~= kinds(2))
end)

test("one pile of seven kinds is dealt so that it can be won, at each difficulty", function(t)
  for seed = 1, 50 do
    local pile = { stacks = { { x = 0, y = 0, count = 21 } }, kinds = 7, difficulty = seed % 5 + 1 }
    assert(support.replay(play(t, pile, { seed = seed, tools = false })), seed)
  end
end)

test("triples says how many of each kind there are, with or without the fixed tiles", function(t)
  local layers = { "P P P # # # # # # # # #" }
  for _, triples in ipairs { { [2] = 2, [9] = 1, [16] = 1 }, { [2] = 2, [9] = 1 } } do
    t:equal(sorted(secret(play(t, { layers = layers, triples = triples }), "kinds")), "BBBBBBIIIPPP")
  end
end)

test("fixed tiles keep their kinds, and the rest are dealt around them to be won", function(t)
  for seed = 1, 25 do
    local dice, fixed = Dice.new(seed * 7919), ""
    local function fix(picture)
      return (picture:gsub("#", function()
        local mark = dice:roll(4) == 1 and string.char(64 + dice:roll(6)) or "#"
        fixed = fixed .. (mark == "#" and "." or mark)
        return mark
      end))
    end
    local layers = { fix(SQUARE), { fix(SQUARE), x = 4, y = 4 }, fix(SQUARE), { fix(SQUARE), x = 4, y = 4 } }
    local me = play(t, { layers = layers, kinds = 8, difficulty = seed % 5 + 1 }, { seed = seed, tools = false })
    assert(secret(me, "kinds"):match(fixed) and support.replay(me), seed)
  end
end)

test("a level that fixes every kind is searched, and says so if no win is found", function(t)
  local winnable = play(t, { layers = { "A B C D E F G", "A B C D E F G", "A B C D E F G" } })
  assert(winnable:view().info.proven and support.replay(winnable))
  local hopeless = play(t, support.pile(("ABCDEFG"):rep(3)), { tools = false })
  assert(not hopeless:view().info.proven and hopeless:view().info.summary:find("no win was found"))
  t:equal(hopeless:query("hint"), { text = "No win was found from here." })
end)

test("a shuffle permutes the kinds on the board alone, into a win", function(t)
  for seed = 1, 12 do
    local me, dice = t:match { seed = seed, options = { level = "heart" } }, Dice.new(seed * 7919)
    wander(me, dice, 6, 5)
    if seed % 2 == 0 and me:send("move_out") then wander(me, dice, 6, 5) end
    local before, kinds = me:view().info, secret(me, "kinds")
    assert(me:send("shuffle"))
    local after = me:view().info
    t:equal({ after.tray, after.shelf, after.left }, { before.tray, before.shelf, before.left })
    t:equal(sorted(secret(me, "kinds")), sorted(kinds))
    assert(secret(me, "kinds") ~= kinds and support.replay(me), seed)
  end
end)

test("a hint follows the recorded win, and the query changes nothing", function(t)
  local me = t:match()
  local before = me:hash()
  t:equal(me:query("hint").tile, tonumber(secret(me, "win"):match("%d+")))
  t:equal(me:hash(), before)
  assert(follow_hints(me))
end)

test("hints find a new win once the recorded one is spoilt", function(t)
  local searched = 0
  for seed = 1, 6 do
    local me = t:match { seed = seed, options = { level = "lantern" } }
    wander(me, Dice.new(seed * 7919), 3, 3)
    local recorded = secret(me, "win")
    assert(me:send("hint"))
    local found = secret(me, "win")
    if not is_in_order(found, recorded) then searched = searched + 1 end
    assert(support.replay(me), seed)
  end
  assert(searched > 0)
end)

test("with no win in sight a hint says so, and names the tool that gives one", function(t)
  local me = play(t, support.pile(("ABCDEFG"):rep(3)))
  take(me, 21, 20, 19, 18, 17, 16)
  t:equal(me:query("hint"), { action = "take_back", text = "No win was found from here: try taking a tile back." })
  assert(me:send("take_back"))
  t:equal(me:query("hint").action, "shuffle")
  assert(me:send("shuffle") and follow_hints(me))
end)
