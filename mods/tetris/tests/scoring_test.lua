local support = require "tests.support"
local test = require "hotdeck.test"

local function spin(game, board, rotation, direction, x, y)
  return game:set { board = board, piece = "T", rotation = rotation, x = x, y = y }:tap(direction)
end

--- A T that has just turned to point down into a slot, where it will clear so many lines.
local function full_spin(game, lines)
  return spin(game, {
    "...#......", lines >= 2 and "###...####" or "###...###.", lines >= 1 and "####.#####" or "####.####.",
  }, 1, "cw", 4, 3)
end

--- A T that has just kicked off the floor to point away from the left wall.
local function mini_spin(game, lines)
  return spin(game, { lines == 1 and ".#########" or ".########." }, 0, "cw", 1, 3)
end

test("lines pay 100, 300, 500 and 800, times the level", function(t)
  for lines, points in ipairs { 100, 300, 500, 800 } do
    t:equal(support.game(t):clear(lines), points)
    t:equal(support.game(t, { level = 3 }):clear(lines), 3 * points)
  end
end)

test("a T-spin pays 400, 800, 1200 and 1600", function(t)
  for lines = 0, 2 do t:equal(full_spin(support.game(t), lines):land(), 400 * (lines + 1)) end
  local triple = { "##........", "#.........", "#.########", "#..#######", "#.########" }
  t:equal(spin(support.game(t), triple, 0, "cw", 2, 5):land(), 1600)
end)

test("a mini pays 100, 200 and 400", function(t)
  t:equal(mini_spin(support.game(t), 0):land(), 100)
  t:equal(mini_spin(support.game(t), 1):land(), 200)
  local double = { "#.........", "#..#######", "#.########" }
  local game = support.game(t, {}, { board = double, piece = "T", rotation = 1, x = 1, y = 3, kick = 3 })
  t:equal(game:land(), 400)
end)

test("a hard drop of no rows keeps a spin, and a fall or a shift cancels it", function(t)
  t:equal(full_spin(support.game(t), 2):tap("hard"):state().score, 1200)
  local turned_aloft = { board = { ".#########" }, piece = "T", rotation = 1, x = 0, y = 9, kick = 1 }
  t:equal(support.game(t, {}, turned_aloft):land(), 100, "a fall")
  local game = spin(support.game(t), { "#.........", "..........", "#.#......." }, 1, "ccw", 2, 3)
  t:equal({ game:tap("left"):state().x, game:land() }, { 1, 0 }, "a shift")
end)

test("drops pay 1 and 2 a row at any level", function(t)
  local game = support.game(t, { level = 2 }, { piece = "O", y = 12 })
  game:frames_until("y", "soft")
  t:equal(game:state().score, 1)
  t:equal(game:hold("hard"):state().score, 1 + 2 * 9)
end)

test("a combo adds 50 for each clear after the first, until a lock clears nothing", function(t)
  local game = support.game(t, { level = 2 })
  t:equal({ game:clear(1), game:clear(1), game:clear(1), game:clear(0), game:clear(1) }, { 200, 300, 400, 0, 200 })
end)

test("back-to-back pays half again, and outlasts a lock that clears nothing", function(t)
  local game = support.game(t)
  t:equal({ game:clear(4), game:clear(0), full_spin(game, 0):land(), game:clear(4) }, { 800, 0, 400, 1200 })
end)

test("a spin that clears nothing starts no chain", function(t)
  local game = support.game(t)
  t:equal({ full_spin(game, 0):land(), game:clear(4) }, { 400, 800 })
end)

test("three lines after a T-spin double are a plain triple, and end the chain", function(t)
  local game = support.game(t)
  t:equal({ full_spin(game, 2):land(), game:clear(3), game:state().back_to_back }, { 1200, 550, false })
end)

test("after a single and four lines, a mini single pays 400", function(t)
  local game = support.game(t)
  t:equal({ game:clear(1), game:clear(4), mini_spin(game, 1):land() }, { 100, 850, 400 })
end)

test("a perfect clear adds 800, 1200, 1800 or 2000, and 3200 back to back", function(t)
  local function perfect(board, piece, rotation, x)
    return support.game(t, {}, { board = board, piece = piece, rotation = rotation, x = x }):land()
  end
  t:equal(perfect({ "######...." }, "I", 0, 7), 100 + 800)
  t:equal(perfect({ "########..", "########.." }, "O", 0, 9), 300 + 1200)
  t:equal(perfect({ "########..", "#########.", "#########." }, "L", 3, 9), 500 + 1800)
  local game = support.game(t)
  t:equal({ game:clear(4, true), game:clear(4, true) }, { 800 + 2000, 1200 + 50 + 3200 })
  t:equal(select(2, game:events()), "lock clear combo back_to_back perfect_clear")
end)

test("the level rises every 10 lines, after the clear has been paid", function(t)
  local game = support.game(t, { level = 4 }, { lines = 9 })
  t:equal({ game:clear(1), game:state().level, game:events().level.level }, { 400, 5, 5 })
end)

test("full rows go, the rest move down in their colours, and the view is told", function(t)
  local board = { "Z.........", "JJJJJJJJJ.", ".SSSSSSSS.", "LLLLLLLLL." }
  local game = support.game(t, {}, { board = board, piece = "I", rotation = 1, x = 8 }):hold("hard")
  t:equal(game:state().stack, support.stack { "Z........I", ".SSSSSSSSI" })
  t:equal(game:events().clear.rows, { { y = 3, cells = "JJJJJJJJJI" }, { y = 1, cells = "LLLLLLLLLI" } })
end)

test("points that a ruleset takes away or leaves out pay nothing", function(t)
  local score = require("rules.guideline").score
  local lock = { lines = 4, spin = "none", back_to_back = true, combo = 2, perfect = true, level = 1 }
  t:equal(score(lock, { plain = { 0, 800 }, combo = false }), 800)
  t:equal(score(lock, { perfect = { 0, 2000 } }), 2000)
end)
