local support = require "tests.support"
local test = require "hotdeck.test"

local LEDGE = { "#####.....", "#####....." }

local function grounded_o(t, options)
  return support.game(t, options, { piece = "O", x = 5, y = 2 })
end

local function wiggle(game, shifts, every)
  for shift = 1, shifts do game:wait(every - 1):hold(shift % 2 == 1 and "left" or "right") end
  return game
end

test("a piece locks 30 frames after it lands", function(t)
  local game = support.game(t, {}, { piece = "O", x = 5, y = 3 })
  t:equal(game:frames_until("y"), 60)
  t:equal(game:wait(15):info().piece.lock, 0.5)
  t:equal(game:frames_until("pieces"), 15)
end)

test("the timer stops in the air, and falling a row restarts it", function(t)
  local game = support.game(t, {}, { board = LEDGE, piece = "O", x = 5, y = 4, spent = 15 })
  t:equal(game:wait(19):hold("right"):wait(30):state().timer, 20)
  game:frames_until("y")
  t:equal(game:state().timer, 0)
  game:frames_until("y")
  t:equal(game:frames_until("pieces"), 30)
end)

test("a move or a turn on the ground restarts the timer and spends 1, even the turn of an O", function(t)
  for _, button in ipairs { "left", "right", "cw", "ccw" } do
    local game = grounded_o(t):wait(20):hold(button)
    t:equal({ game:state().spent, game:frames_until("pieces") }, { 1, 30 }, button)
  end
end)

test("being on the ground is judged before the action", function(t)
  t:equal(support.game(t, {}, { board = LEDGE, piece = "O", x = 5, y = 4 }):hold("right"):state().spent, 1)
  t:equal(support.game(t, {}, { board = LEDGE, piece = "O", x = 6, y = 4 }):hold("left"):state().spent, 0)
end)

test("a blocked move or turn neither restarts the timer nor spends", function(t)
  local well = { ".#########", ".#########", ".#########", ".#########", ".#########", ".#########" }
  local game = support.game(t, {}, { board = well, piece = "I", rotation = 1, x = -1, y = 4 })
  game:tap("left", "right", "cw", "ccw")
  t:equal({ game:state().spent, game:frames_until("pieces") }, { 0, 22 })
end)

test("actions in the air spend nothing", function(t)
  t:equal(support.game(t, {}, { piece = "T" }):tap("left", "cw", "right", "ccw"):state().spent, 0)
end)

test("an O that shifts every 10 frames locks 30 frames after the 15th shift", function(t)
  local game = wiggle(grounded_o(t), 15, 10)
  t:equal(game:wait(9):hold("right"):state().x, 5, "it still moves")
  game:wait(9):hold("left")
  t:equal(game:frames_until("pieces"), 10)
end)

test("with the budget spent, a kick upwards is skipped and later ones are tried", function(t)
  local flat = support.game(t, {}, { piece = "T", x = 4, y = 2, spent = 15 })
  t:equal(flat:hold("cw"):state().rotation, 0)
  for spent, kick in pairs { [14] = 3, [15] = 4 } do -- R>2 has the I try (-1, 2) and then (2, -1)
    local board = { "....#.#...", "..........", ".........." }
    local game = support.game(t, {}, { board = board, piece = "I", rotation = 1, x = 4, y = 5, spent = spent })
    t:equal(game:hold("cw"):events().turn.kick, kick)
  end
end)

test("the budget refills at a spawn, one by hold included", function(t)
  t:equal(wiggle(grounded_o(t), 4, 2):tap("hard"):state().spent, 0)
  local game = wiggle(grounded_o(t), 4, 2)
  t:equal(game:state().spent, 4)
  t:equal(game:tap("hold"):state().spent, 0)
end)

test("only the guideline's lock refills the budget on a new lowest row", function(t)
  for _, case in ipairs { { false, 11 }, { true, 0 } } do
    local game = support.game(t, { guideline_lock = case[1] }, { board = LEDGE, piece = "O", x = 5, y = 4, spent = 10 })
    game:hold("right"):frames_until("y")
    t:equal(game:state().spent, case[2])
  end
end)

test("the guideline's lock does not refill on a row that the piece has been on", function(t)
  local game = support.game(t, { guideline_lock = true }, { piece = "I", x = 4, y = 2 })
  game:tap("cw", "ccw"):frames_until("y")
  t:equal(game:state().spent, 2)
end)

test("the guideline's lock comes as soon as the budget runs out", function(t)
  t:equal(wiggle(grounded_o(t, { guideline_lock = true }), 14, 2):state().pieces, 0)
  t:equal(wiggle(grounded_o(t, { guideline_lock = true }), 15, 2):state().pieces, 1)
end)
