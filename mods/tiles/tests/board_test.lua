local support = require "tests.support"
local test = require "hotdeck.test"

local Dice = require "rules.dice"
local layout = require "rules.layout"

local free, play, take = support.free, support.play, support.take

--- Tile 1 at the origin, a far one to make three, and tile 3 on a higher layer.
local function with_one_above(x, y, layer)
  return { tiles = { { x = 0, y = 0, layer = 1 }, { x = 99, y = 0, layer = 1 }, { x = x, y = y, layer = layer } } }
end

local function shown(me, id)
  for _, tile in ipairs(me:query("board").tiles) do
    if tile.id == id then return tile end
  end
end

test("a tile on any higher layer covers what it overlaps, and edges that touch do not count", function(t)
  t:equal(free(play(t, with_one_above(7.9, -7.9, 2))), { 2, 3 })
  t:equal(free(play(t, with_one_above(0, 0, 9))), { 2, 3 })
  t:equal(free(play(t, with_one_above(8, 0, 2))), { 1, 2, 3 })
  t:equal(free(play(t, with_one_above(4, -8, 2))), { 1, 2, 3 })
end)

test("a covered tile cannot be taken until its cover has left", function(t)
  local me = play(t, with_one_above(4, 4, 2))
  local before = me:hash()
  assert(not me:send("take", 1) and not me:send("take", 4) and not me:send("take", "x"))
  t:equal(me:hash(), before)
  take(me, 3)
  assert(not me:send("take", 3))
  take(me, 1)
end)

test("a face shows once any part of it does, and a blind one once it is free", function(t)
  local me = play(t, { layers = { ". A . . ?", ".# # . . #", ". . . . . . . #" } })
  assert(not shown(me, 1).kind and not shown(me, 2).kind and shown(me, 2).blind)
  t:equal(me:view().info.faces:sub(1, 2), "??")
  take(me, 4)
  t:equal({ shown(me, 1).kind, shown(me, 1).free }, { 1, false })
  assert(not shown(me, 2).kind)
  take(me, 5)
  assert(shown(me, 2).kind and shown(me, 2).free)
end)

test("a blind stack has one free tile and one face", function(t)
  local me = play(t, { stacks = { { x = 4, y = 64, count = 6, dx = 1 } } })
  t:equal(free(me), { 6 })
  assert(me:view().info.faces:match("^%?%?%?%?%?%u$"))
  t:equal({ shown(me, 6).x, shown(me, 6).layer }, { 9, 6 })
end)

--- Whether a tile is free, and whether any of its 64 unit squares shows, by looking at every other tile.
local function look_at(tile, tiles)
  local is_free, covered, squares = true, {}, 0
  for _, other in ipairs(tiles) do
    if other.layer > tile.layer and layout.overlap(tile, other) then
      is_free = false
      for x = math.max(tile.x, other.x), math.min(tile.x, other.x) + 7 do
        for y = math.max(tile.y, other.y), math.min(tile.y, other.y) + 7 do
          if not covered[x * 100 + y] then covered[x * 100 + y], squares = true, squares + 1 end
        end
      end
    end
  end
  return is_free, squares < 64
end

test("in random heaps, the free and the visible tiles are those that a look at every pair finds", function(t)
  for seed = 1, 6 do
    local dice, heap = Dice.new(seed * 7919), {}
    for layer = 1, 15 do heap[layer] = { x = dice:roll(13), y = dice:roll(13), layer = layer } end
    local me = play(t, { tiles = heap, kinds = 1 })
    while not me:view().result do
      local tiles = me:query("board").tiles
      for _, tile in ipairs(tiles) do
        t:equal({ tile.free, tile.kind ~= nil }, { look_at(tile, tiles) }, ("seed %d, tile %d"):format(seed, tile.id))
      end
      take(me, free(me)[dice:roll(#free(me))])
    end
  end
end)

test("a view holds no state, and deals that differ only in hidden faces look the same", function(t)
  local one, other = play(t, support.pile("AAABBB")), play(t, support.pile("ABABAB"))
  t:equal(next(one:view().state), nil)
  local info = one:view().info
  info.layout = other:view().info.layout
  t:equal(info, other:view().info)
  t:equal(one:query("board"), other:query("board"))
end)

test("a fork keeps what shows, and deals the rest again", function(t)
  local me = t:match { options = { level = "mountain" } }
  local top = free(me)[1]
  local faces = me:view().info.faces
  local uncovered = {}
  for seed = 1, 8 do
    local fork = me:fork(seed)
    t:equal(fork:view(1).info.faces, faces)
    assert(fork:send(1, "take", top))
    uncovered[fork:view(1).info.faces] = true
  end
  assert(next(uncovered, next(uncovered)), "every fork had the same tile beneath")
end)
