local support = require "tests.support"
local test = require "hotdeck.test"

local play, row, take, tray = support.play, support.row, support.take, support.tray

local SEVEN_KINDS = ("ABCDEFG"):rep(3)

local function shelf(me)
  local piles = me:view().info.shelf
  return { support.spell(piles[1]), support.spell(piles[2]), support.spell(piles[3]) }
end

test("a tile goes after the last of its kind, and moving out takes the three leftmost", function(t)
  local me = play(t, row("IBIEIBBEE"))
  take(me, 1, 2, 3, 4)
  t:equal(tray(me), "IIBE")
  assert(me:send("move_out"))
  t:equal({ tray(me), shelf(me) }, { "E", { "I", "I", "B" } })
end)

test("a triple clears at the click, the gap closes, and the events say where", function(t)
  local me = play(t, row("BAACABBCC"))
  take(me, 1, 2, 3, 4)
  me:events()
  take(me, 5)
  t:equal(tray(me), "BC")
  t:equal(me:events(), {
    { name = "taken", tile = 5, kind = 1, slot = 4, text = "Took 5 (A)." },
    { name = "cleared", tiles = { 2, 3, 5 }, kind = 1, text = "Cleared three A." },
  })
end)

test("a seventh tile that completes a triple is safe", function(t)
  local me = play(t, row(SEVEN_KINDS), { tools = false })
  take(me, 1, 8, 2, 3, 4, 5, 15)
  t:equal({ tray(me), me:view().result }, { "BCDE" })
end)

test("no run of clicks puts an eighth tile in the tray", function(t)
  local me = play(t, row(SEVEN_KINDS))
  for id = 1, 21 do t:equal(me:send("take", id) ~= nil, id <= 7) end
  t:equal({ tray(me), support.open(me), me:view().info.full }, { "ABCDEFG", "revive give_up hint", true })
end)

test("a pile of seven kinds in turn loses on the seventh pick", function(t)
  local me = play(t, support.pile(SEVEN_KINDS), { tools = false })
  take(me, 21, 20, 19, 18, 17, 16)
  assert(not me:view().result)
  take(me, 15)
  t:equal(me:view().result.winners, {})
end)

test("the revive may be declined", function(t)
  local me = play(t, row(SEVEN_KINDS))
  take(me, 1, 2, 3, 4, 5, 6, 7)
  assert(not me:view().result and me:send("give_up"))
  t:equal({ me:view().result.winners, me:view().info.full }, { {}, false })
end)

test("the revive lays its tiles on the shelf's, which they block, and works once", function(t)
  local me = play(t, row(("ABCDEFGHIJKL"):rep(3)))
  take(me, 1, 2)
  assert(me:send("move_out"))
  t:equal(shelf(me), { "A", "B", "" })
  take(me, 3, 4, 5, 6, 7, 8, 9)
  assert(me:send("revive"))
  t:equal({ tray(me), shelf(me) }, { "FGHI", { "AC", "BD", "E" } })
  assert(not me:send("take", 1))
  take(me, 3, 1, 10)
  t:equal(me:view().result.winners, {})
end)

test("the shelf must be empty to win, and its tiles cover nothing", function(t)
  local me = play(t, support.pile("AAA"))
  take(me, 3)
  assert(me:send("move_out"))
  take(me, 2, 1)
  assert(not me:view().result)
  take(me, 3)
  assert(support.has_won(me))
end)

test("a tile that is taken back covers what it lay on again", function(t)
  local me = play(t, support.pile("ABABAB"))
  local before = me:query("board")
  take(me, 6)
  assert(me:send("take_back"))
  t:equal({ tray(me), me:query("board") }, { "", before })
  assert(not me:send("take", 5))
end)

test("taking back finds the latest tile in the middle of the tray, and returns one to the shelf", function(t)
  local me = play(t, row("ABCABCABC"))
  take(me, 1)
  assert(me:send("move_out"))
  take(me, 4, 2, 1)
  me:events()
  assert(me:send("take_back"))
  t:equal({ tray(me), shelf(me) }, { "AB", { "A", "", "" } })
  t:equal(me:events(), { { name = "taken_back", tile = 1, kind = 1, slot = 2, pile = 1, text = "Put 1 back." } })
end)

test("a tile that has cleared or moved out cannot be taken back, and the host's undo is off", function(t)
  local me = play(t, row("BAAABB"))
  t:equal(support.open(me), "take shuffle hint")
  take(me, 1, 2, 3, 4)
  assert(not me:send("take_back") and not me:undo())
  take(me, 5)
  assert(me:send("move_out") and not me:send("take_back"))
end)

test("each tool works once", function(t)
  local me = t:match()
  for _, tool in ipairs { "take_back", "move_out", "shuffle" } do
    take(me, support.free(me)[1])
    assert(me:view().info.tools[tool] and me:send(tool))
  end
  take(me, support.free(me)[1])
  t:equal(support.open(me), "take hint")
  t:equal(me:view().info.tools, { take_back = false, move_out = false, shuffle = false, revive = true })
end)
