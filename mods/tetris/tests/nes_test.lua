local support = require "tests.support"
local test = require "hotdeck.test"

local function nes(t, position, level)
  return support.game(t, { ruleset = "nes", level = level }, position)
end

test("pieces spawn in row 20, with one preview and no hold or hard drop", function(t)
  local game = nes(t, { piece = "T" }):tap("hold", "hard")
  t:equal({ game:cells(), #game:info().next }, { { { 5, 20 }, { 6, 19 }, { 6, 20 }, { 7, 20 } }, 1 })
  t:equal(nes(t, { piece = "I" }):cells(), { { 4, 20 }, { 5, 20 }, { 6, 20 }, { 7, 20 } })
  t:equal(nes(t, { piece = "O" }):cells(), { { 5, 19 }, { 5, 20 }, { 6, 19 }, { 6, 20 } })
end)

test("J, L and T have the four pictures of SRS, and S, Z and I alternate 2 and R", function(t)
  for kind in ("JLTSZI"):gmatch(".") do
    for rotation, modern in ipairs(kind:find("[JLT]") and { 2, 3, 0, 1 } or { 2, 1, 2, 1 }) do
      t:equal(nes(t, { piece = kind, rotation = rotation - 1, x = 4, y = 10 }):cells(),
        support.game(t, {}, { piece = kind, rotation = modern, x = 4, y = 10 }):cells(), kind)
    end
  end
end)

test("nothing kicks", function(t)
  t:equal(nes(t, { piece = "T", rotation = 3, x = 0, y = 10 }):tap("cw", "ccw"):events().turn, nil)
end)

test("a piece locks when it fails to fall, and moving does not put that off", function(t)
  local game = nes(t, { piece = "O", y = 3 })
  t:equal(game:frames_until("y"), 48)
  t:equal(game:tap("left", "cw"):frames_until("pieces"), 44)
end)

test("the game ends only when a piece locks over the stack", function(t)
  local board = { "....#....." }
  for y = 2, 20 do board[y] = "....#....." end
  local game = nes(t, { board = board, piece = "O" })
  t:equal(game:wait(47):result(), nil)
  t:equal(game:wait(1):result().winners, {})
  game = nes(t, { board = board, piece = "O" }):tap("right")
  game:land()
  t:equal(game:result(), nil, "it slid free")
end)

test("DAS is 16 and then 6, and soft drop pays 1 for a row every 2 frames", function(t)
  local game = nes(t, { piece = "O", x = 1 }):hold("right")
  t:equal({ game:frames_until("x", "right"), game:frames_until("x", "right") }, { 16, 6 })
  local state = nes(t, { piece = "O" }):hold("soft", 10):state()
  t:equal({ state.y, state.score }, { 15, 5 })
end)

test("the entry delay grows with the height of the lock", function(t)
  for row, frames in pairs { [1] = 10, [2] = 10, [3] = 12, [6] = 12, [7] = 14, [14] = 16, [15] = 18, [19] = 18 } do
    t:equal(nes(t, { piece = "O", x = 1, y = row + 1 }):lock_here():frames_until("kind"), frames, "row " .. row)
  end
end)

test("a clear adds 17 to 20 frames", function(t)
  local delays = {}
  for frames = 1, 4 do
    local game = nes(t, { frames = frames })
    game:clear(1)
    delays[frames] = game:events().clear.delay - 10
  end
  table.sort(delays)
  t:equal(delays, { 17, 18, 19, 20 })
end)

test("each level has its frames to a row", function(t)
  for level, frames in pairs {
    [0] = 48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5,
    [12] = 5, [13] = 4, [15] = 4, [16] = 3, [18] = 3, [19] = 2, [28] = 2, [29] = 1,
  } do
    local game = nes(t, { piece = "O", level = level })
    t:equal({ game:frames_until("y"), game:frames_until("y") }, { frames, frames }, "level " .. level)
  end
end)

test("lines pay 40, 100, 300 and 1200, times one more than the level", function(t)
  for lines, points in ipairs { 40, 100, 300, 1200 } do t:equal(nes(t, {}, 2):clear(lines), 3 * points) end
end)

test("the first rise depends on the start level, and the rest come every 10 lines", function(t)
  for start, first in pairs { [0] = 10, [5] = 60, [9] = 100, [15] = 100, [16] = 110, [18] = 130 } do
    for lines, rises in pairs { [first - 1] = 0, [first] = 1, [first + 9] = 1, [first + 10] = 2 } do
      local game = nes(t, { lines = lines - 1 }, start)
      game:clear(1)
      t:equal(game:state().level, start + rises)
    end
  end
end)

test("the generator rolls again on a 7 or a repeat, and adds the last piece's code", function(t)
  local randomizer = support.setting(t, "nes", "randomizer")
  local function deal(history, ...)
    local rolls = { ... }
    return randomizer({ integer = function() return table.remove(rolls, 1) end }, {}, history)[1]
  end
  t:equal({ deal("T", 1), deal("T", 6) }, { "J", "I" })
  t:equal({ deal("T", 7, 1), deal("T", 0, 5), deal("I", 6, 7) }, { "O", "T", "S" })
end)
