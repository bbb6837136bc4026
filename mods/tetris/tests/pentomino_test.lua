local support = require "tests.support"
local test = require "hotdeck.test"

local function pentomino(t, position)
  return support.game(t, { ruleset = "pentomino" }, position)
end

local function outline(cells)
  local left, bottom, parts = math.huge, math.huge, {}
  for _, cell in ipairs(cells) do left, bottom = math.min(left, cell[1]), math.min(bottom, cell[2]) end
  for i, cell in ipairs(cells) do parts[i] = (cell[1] - left) .. "," .. (cell[2] - bottom) end
  return table.concat(parts, " ")
end

test("a bag holds 18 pieces of five cells, which turn into all 63 ways that one can lie", function(t)
  local seen, count = {}, 0
  for kind in support.deal(t, "pentomino", 18):gmatch(".") do
    local game = pentomino(t, { piece = kind })
    for _ = 1, 4 do
      local cells = game:tap("cw"):cells()
      t:equal(#cells, 5, kind)
      if not seen[outline(cells)] then seen[outline(cells)], count = true, count + 1 end
    end
  end
  t:equal(count, 63)
end)

test("every piece shows as it spawns", function(t)
  for kind in support.deal(t, "pentomino", 18):gmatch(".") do
    local cells = pentomino(t, { piece = kind }):info().piece.cells
    t:equal(cells[#cells][2], 20, kind)
  end
end)

test("the long piece clears five lines", function(t)
  local board = { "#########.", "#########.", "#########.", "#########.", "#########.", ".#########" }
  local game = pentomino(t, { board = board, piece = "I", rotation = 1, x = 8 })
  t:equal({ game:land(), game:state().lines, game:state().back_to_back }, { 1500, 5, true })
end)

test("a piece with a hollow lands round what is under it", function(t)
  local game = pentomino(t, { board = { "....#....." }, piece = "U", rotation = 2, x = 4 }):hold("hard")
  t:equal(game:state().stack, support.stack { "...UUU....", "...U#U...." })
end)
