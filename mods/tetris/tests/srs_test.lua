local support = require "tests.support"
local test = require "hotdeck.test"

local cases = {}

local function set_up(t, id)
  local case = cases[id]
  return support.game(t, {}, { board = case.board, piece = case.piece, rotation = case.rot, x = case.x, y = case.y })
end

for _, case in ipairs(test.data("tests/data/srs.json").cases) do
  cases[case.id] = case
  test(("case %d: %s in state %d turns %s"):format(case.id, case.piece, case.rot, case.dir), function(t)
    local game = set_up(t, case.id)
    t:equal(game:cells(), case.cells, "before")
    local state, turn, want = game:hold(case.dir):state(), game:events().turn, case.result or case
    t:equal({ state.rotation, state.x, state.y, game:cells() }, { want.rot, want.x, want.y, want.cells })
    t:equal(turn and turn.kick, want.kick, "kick")
    if want.tspin then
      local spin = game:lock_here():events().spin
      t:equal(spin and spin.spin or "none", want.tspin, "spin")
    end
  end)
end

test("the I's fourth kicks go down and left, and up and right", function(t)
  local down, up = set_up(t, 11):hold("cw"):state(), set_up(t, 17):hold("ccw"):state()
  t:equal({ down.x, down.y, up.x, up.y }, { 2, 6, 7, 6 })
end)

test("a T that points down between both lower corners and one upper is a full spin", function(t)
  t:equal(set_up(t, 235):tap("cw", "hard"):events().spin.spin, "full")
end)

test("a T on the floor kicks up", function(t)
  local game = support.game(t, {}, { piece = "T", x = 4, y = 2 }):hold("cw")
  t:equal(game:events().turn.kick, 2)
  t:equal(game:cells(), { { 4, 1 }, { 4, 2 }, { 4, 3 }, { 5, 2 } })
end)

test("a T kicks up while soft drop holds it to the floor", function(t)
  local game = support.game(t, {}, { piece = "T" }):hold("soft", 60)
  t:equal(game:cells(), { { 4, 1 }, { 5, 1 }, { 5, 2 }, { 6, 1 } })
  t:equal(game:hold("soft+cw"):state().rotation, 1)
end)

test("pieces spawn above the field, and drop one row at once", function(t)
  for kind, cells in pairs {
    I = { { 4, 20 }, { 5, 20 }, { 6, 20 }, { 7, 20 } }, O = { { 5, 20 }, { 5, 21 }, { 6, 20 }, { 6, 21 } },
    J = { { 4, 20 }, { 4, 21 }, { 5, 20 }, { 6, 20 } }, L = { { 4, 20 }, { 5, 20 }, { 6, 20 }, { 6, 21 } },
    S = { { 4, 20 }, { 5, 20 }, { 5, 21 }, { 6, 21 } }, Z = { { 4, 21 }, { 5, 20 }, { 5, 21 }, { 6, 20 } },
    T = { { 4, 20 }, { 5, 20 }, { 5, 21 }, { 6, 20 } },
  } do
    t:equal(support.game(t, {}, { piece = kind }):cells(), cells, kind)
  end
end)
