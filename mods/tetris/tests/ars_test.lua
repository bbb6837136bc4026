local support = require "tests.support"
local test = require "hotdeck.test"

local function ars(t, position)
  return support.game(t, { ruleset = "ars" }, position)
end

test("pieces spawn flat side up in row 20, with one preview and no hold, ghost or hard drop", function(t)
  local game = ars(t, { piece = "T" }):tap("hold", "hard")
  t:equal(game:cells(), { { 4, 20 }, { 5, 19 }, { 5, 20 }, { 6, 20 } })
  t:equal({ #game:info().next, game:info().has_hold, game:info().piece.ghost }, { 1, false })
  t:equal(ars(t, { piece = "O" }):cells(), { { 5, 19 }, { 5, 20 }, { 6, 19 }, { 6, 20 } })
  t:equal(ars(t, { piece = "I" }):cells(), { { 4, 20 }, { 5, 20 }, { 6, 20 }, { 7, 20 } })
end)

test("J, L and T have the pictures of SRS, with the flat one lowered", function(t)
  for _, kind in ipairs { "J", "L", "T" } do
    for rotation = 0, 3 do
      local modern = { piece = kind, rotation = (rotation + 2) % 4, x = 4, y = rotation == 2 and 9 or 10 }
      t:equal(ars(t, { piece = kind, rotation = rotation, x = 4, y = 10 }):cells(), support.game(t, {}, modern):cells())
    end
  end
end)

test("S, Z and I have two states", function(t)
  for _, kind in ipairs { "S", "Z", "I" } do
    local flat, upright = ars(t, { piece = kind }):cells(), ars(t, { piece = kind }):tap("cw"):cells()
    t:equal(ars(t, { piece = kind }):tap("ccw"):cells(), upright)
    t:equal(ars(t, { piece = kind }):tap("cw", "cw"):cells(), flat)
  end
end)

test("a turn kicks right, and then left", function(t)
  t:equal(ars(t, { piece = "T", rotation = 3, x = 0, y = 10 }):tap("cw"):state().x, 1)
  t:equal(ars(t, { piece = "T", rotation = 1, x = 9, y = 10 }):tap("cw"):state().x, 8)
  local board = { "...#......", "..........", ".........." }
  t:equal(ars(t, { board = board, piece = "S", x = 4, y = 3 }):tap("cw"):state().x, 5)
end)

test("an I never kicks, from a wall or into a well", function(t)
  t:equal(ars(t, { piece = "I", rotation = 1, x = -1, y = 10 }):tap("cw"):state().rotation, 1)
  local game = ars(t, { board = { "######.###", "######.###" }, piece = "I", x = 4, y = 4 })
  t:equal(game:tap("cw", "ccw"):events().turn, nil)
end)

test("a flat J, L or T does not kick if the first blocked cell is in the middle column", function(t)
  for _, kind in ipairs { "J", "L", "T" } do
    local game = ars(t, { board = { "....#.....", "..........", ".........." }, piece = kind, x = 4, y = 3 })
    t:equal(game:tap("cw", "ccw"):events().turn, nil, kind)
  end
  local game = ars(t, { board = { "...#......", "..........", "....#....." }, piece = "L", x = 4, y = 3 })
  t:equal(game:tap("cw"):events().turn.kick, 1, "the left column is blocked first")
end)

test("only falling restarts the lock timer", function(t)
  local game = ars(t, { piece = "T", y = 3 }):tap("left", "cw", "right")
  t:equal(game:frames_until("pieces"), 24)
end)

test("soft drop is a row a frame, and locks on contact", function(t)
  t:equal(ars(t, { piece = "O" }):frames_until("pieces", "soft"), 18)
end)

test("the next piece comes after 30 frames, or 71 with a clear", function(t)
  for lines, frames in pairs { [0] = 30, [1] = 71 } do
    local game = ars(t)
    game:clear(lines)
    t:equal({ game:info().piece, game:frames_until("kind") }, { nil, frames })
  end
end)

test("a turn that is held through the delay applies at the spawn, but never kicks", function(t)
  t:equal(ars(t, { kind = "", wait = 30, queue = "TT" }):hold("ccw", 35):state().rotation, 3)
  local board = { "....#....." }
  for y = 2, 21 do board[y] = ".........." end
  local state = ars(t, { board = board, kind = "", wait = 30, queue = "TT" }):hold("ccw", 30):state()
  t:equal({ state.kind, state.rotation, state.x }, { "T", 0, 4 })
end)

test("DAS is 15 and ARR 1, and it charges during the delay", function(t)
  local game = ars(t, { piece = "O", x = 1 })
  t:equal({ game:hold("right", 15):state().x, game:hold("right", 3):state().x }, { 2, 5 })
  t:equal(ars(t, { kind = "", wait = 30, queue = "OO" }):hold("right", 33):state().x, 8)
end)

test("the first piece is never S, Z or O, and one of the last four seldom comes", function(t)
  for seed = 1, 30 do assert(support.deal(t, "ars", 1, seed):find("[IJLT]")) end
  local dealt, repeats = support.deal(t, "ars", 1000), 0
  for i = 5, #dealt do
    if dealt:sub(i - 4, i - 1):find(dealt:sub(i, i)) then repeats = repeats + 1 end
  end
  assert(repeats > 60 and repeats < 125, repeats) -- four rolls all miss a little under (4/7)^4 of the time
end)

test("the level rises by piece and by line, and only a line passes 99 or 998", function(t)
  for _, case in ipairs { { 0, 0, 1 }, { 10, 2, 13 }, { 99, 0, 99 }, { 98, 1, 99 }, { 99, 1, 101 }, { 998, 0, 998 } } do
    local game = ars(t, { level = case[1] })
    game:clear(case[2])
    t:equal({ game:state().level, game:events().level ~= nil, game:result() }, { case[3], case[3] == 101 })
  end
  local game = ars(t, { level = 998 })
  game:clear(4)
  t:equal({ game:state().level, game:result().winners }, { 999, { 1 } })
end)

test("the score grows with the level, soft drop, the combo and an empty field", function(t)
  local game = ars(t, { level = 10 })
  t:equal({ game:clear(2), game:clear(3), game:clear(0), game:clear(1) }, { 3 * 2 * 3, 4 * 3 * 7, 0, 5 })
  t:equal(ars(t):clear(4, true), 1 * 4 * 7 * 4)
  game = ars(t, { board = { "####..####" }, piece = "O" })
  t:equal(game:hold("soft", 18):state().score, 1 + 18)
end)

test("gravity eases at 200, and from 500 a piece appears on the stack", function(t)
  for level, speed in pairs { [0] = 4, [29] = 4, [30] = 6, [199] = 144, [200] = 4, [251] = 256, [420] = 1024 } do
    t:equal(ars(t, { level = level }).me:query("gravity") * 256, speed)
  end
  t:equal(ars(t, { level = 500, kind = "", wait = 1, queue = "OO" }):wait(1):state().y, 2)
end)
