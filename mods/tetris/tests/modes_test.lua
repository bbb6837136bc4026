local support = require "tests.support"
local test = require "hotdeck.test"

local function tower(row, height)
  local board = {}
  for y = 1, height do board[y] = row end
  return board
end

test("a sprint is won at 40 lines, and a marathon at the end of level 15", function(t)
  for mode, lines in pairs { sprint = 40, marathon = 150 } do
    local game = support.game(t, { mode = mode }, { lines = lines - 2 })
    game:clear(1)
    t:equal(game:result(), nil)
    game:clear(1)
    t:equal({ game:result().winners, game:info().piece }, { { 1 } })
    t:equal(game:state().level, mode == "sprint" and 5 or 15)
  end
end)

test("an ultra is won after two minutes, however many lines", function(t)
  local game = support.game(t, { mode = "ultra" }, { lines = 200, frames = 7000 })
  game:clear(1)
  t:equal(game:wait(1000):result().winners, { 1 })
  t:equal(game:state().frames, 7200)
end)

test("a new piece that overlaps the stack is a block out", function(t)
  local game = support.game(t, {}, { piece = "O", x = 1, queue = "TTTTTT" }):set { board = tower("....#.....", 21) }
  t:equal(game:hold("hard"):events().top_out.reason, "block out")
  t:equal(game:result().winners, {})
end)

test("a hold can block out too", function(t)
  local game = support.game(t, {}, { piece = "O", x = 1, held = "T" }):set { board = tower("....#.....", 21) }
  t:equal(select(2, game:hold("hard+hold"):events()), "hold top_out")
end)

test("a piece that locks wholly above row 20 is a lock out", function(t)
  local game = support.game(t, {}, { board = tower("#.........", 20), piece = "O", x = 1, y = 22 })
  t:equal(game:hold("hard"):events().top_out.reason, "lock out")
end)

test("cells above row 20 are kept, and come down", function(t)
  local board = tower("#.........", 19)
  board[19] = "#########."
  local game = support.game(t, {}, { board = board, piece = "O", x = 1, y = 22 }):tap("hard")
  t:equal(game:state().stack:sub(201, 210), "OO........")
  game:set { piece = "I", rotation = 1, x = 8 }:tap("hard")
  t:equal({ game:result(), game:state().stack:sub(191, 210) }, { nil, "OO.................." })
end)

test("the start level is held within the ruleset's range", function(t)
  t:equal(support.game(t, { level = 0 }):state().level, 1)
  t:equal(support.game(t, { level = 99 }):state().level, 15)
  t:equal(support.game(t, { ruleset = "nes" }):state().level, 0)
end)

test("a name may be in any case, and a wrong one gets the right ones", function(t)
  t:equal(support.game(t, { ruleset = " ARS" }):info().ruleset.id, "ars")
  t:fails(function() support.game(t, { mode = "sprnt" }) end,
    'unknown mode "sprnt" (did you mean "sprint"?): choose from marathon, sprint, ultra')
end)

test("the menu lists what can be played", function(t)
  local menu = support.game(t).me:query("menu")
  t:equal(menu.modes[2],
    { id = "sprint", name = "Sprint", text = "Clear 40 lines as fast as you can.", ranked_by = "time" })
  local nes = menu.rulesets[3]
  t:equal({ nes.id, nes.name, nes.first_level, nes.last_level, nes.das, nes.arr }, { "nes", "NES", 0, 19, 16, 6 })
end)
