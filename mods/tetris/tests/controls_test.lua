local support = require "tests.support"
local test = require "hotdeck.test"

local function o_at(t, x, options)
  return support.game(t, options, { piece = "O", x = x })
end

--- The frames, from 1, on which the piece moves while a direction is held.
local function shifts(game, buttons, frames)
  local moved = {}
  for frame = 1, frames do
    if game:hold(buttons):events().shift then moved[#moved + 1] = frame end
  end
  return moved
end

test("a press shifts once, and after 10 frames repeats every 2", function(t)
  t:equal(shifts(o_at(t, 1), "right", 16), { 1, 11, 13, 15 })
end)

test("a player may set DAS and ARR", function(t)
  t:equal(shifts(o_at(t, 1, { das = 3, arr = 5 }), "right", 15), { 1, 4, 9, 14 })
end)

test("with an ARR of 0 it goes straight to the wall", function(t)
  local game = o_at(t, 1, { arr = 0 })
  t:equal(game:hold("right", 10):state().x, 2)
  t:equal(game:hold("right"):state().x, 9)
  t:equal(game:events().shift.dx, 7)
end)

test("the newer direction wins, and the older takes over when that is let go", function(t)
  for first, step in pairs { left = -1, right = 1 } do
    local game = o_at(t, 5):hold(first, 3)
    t:equal(game:hold("left+right", 11):state().x, 5 - step)
    t:equal(game:hold(first):state().x, 5)
  end
end)

test("the charge survives a spawn", function(t)
  local game = o_at(t, 5):hold("left", 30):set { queue = "OOOOOO" }:hold("left+hard")
  game:events()
  t:equal(shifts(game, "left", 5), { 1, 3, 5 })
end)

test("a turn, a hold and a hard drop each need a new press", function(t)
  t:equal(support.game(t, {}, { piece = "T" }):hold("cw", 20):state().rotation, 1)
  t:equal(support.game(t):hold("hard", 20):state().pieces, 1)
  t:equal(support.game(t):hold("hold"):hold("hold+hard"):hold("hold", 5):info().can_hold, true)
end)

test("a frame goes hold, shift, turn, drop, lock, and the next piece is there at once", function(t)
  local game = support.game(t, {}, { piece = "O", queue = "TISZJL" }):hold("left+hard+cw+hold")
  local events, order = game:events()
  t:equal(order, "hold shift turn hard_drop lock")
  t:equal({ events.hold.kind, events.lock.kind, game:info().piece.kind }, { "O", "T", "I" })
  t:equal(support.sorted(events.lock.cells), { { 4, 1 }, { 4, 2 }, { 4, 3 }, { 5, 2 } })
end)

test("the ghost is where a hard drop lands", function(t)
  local game = support.game(t, {}, { board = { "....#.....", "..........", "...###...." }, piece = "Z" })
  local ghost = game:info().piece.ghost
  t:equal(support.sorted(ghost), { { 4, 5 }, { 5, 4 }, { 5, 5 }, { 6, 4 } })
  t:equal(game:hold("hard"):events().hard_drop.cells, ghost)
end)

test("soft drop is 20 times gravity, and does not lock", function(t)
  local game = o_at(t, 5)
  t:equal(game:frames_until("y", "soft"), 3)
  t:equal(game:hold("soft", 18 * 3):state().y, 2)
  t:equal(game:frames_until("pieces", "soft"), 30)
end)

test("holding left and turning every 5 frames does not hold a piece up", function(t)
  local game = support.game(t, {}, { piece = "T" })
  for second = 1, 5 do
    for _ = 1, 12 do game:hold("left+cw"):hold("left", 4) end
    t:equal(game:state().y, 21 - second)
  end
end)

test("gravity follows the guideline's curve, up to 20 rows a frame", function(t)
  local seconds = { 1, .793, .618, .473, .355, .262, .190, .135, .094, .064, .043, .028, .018, .011, .007 }
  for level, want in ipairs(seconds) do
    local speed = support.game(t, { level = level }).me:query("gravity")
    t:equal(("%.3f"):format(1 / 60 / speed), ("%.3f"):format(want), "level " .. level)
  end
  t:equal(support.game(t, {}, { level = 500, piece = "O", y = 40 }):wait(1):state().y, 20)
end)

test("buttons may come in any order and case, and a wrong one is named", function(t)
  local game = support.game(t)
  t:equal(game:hold("CW + Left"):state().buttons, "left+cw")
  for _, wrong in ipairs { "lfet", "left+", "", 7, { "left" } } do
    local sent, why = game.me:send("tick", wrong)
    t:equal(sent, nil)
    assert(why:find("left, right, soft, hard, cw, ccw, hold", 1, true), why)
  end
  t:equal(game:state().frames, 1)
end)
