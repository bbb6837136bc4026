--- Numbers the ways in which a core can take wings, so that one can be had without listing the rest.
--- Single wings are numbered as if any rank could repeat without limit, which needs only a formula.
local cards = require "rules.cards"

local wings = {}

local LETTERS = cards.letters
local MOST = 20 -- to choose from: the ranks, and one more for each wing that may repeat one

--- CHOOSE[k][n] is how many ways there are to take k things out of n.
local CHOOSE = {}
for k = 0, MOST do
  CHOOSE[k] = { [0] = k == 0 and 1 or 0 }
  for n = 1, MOST do CHOOSE[k][n] = k == 0 and 1 or CHOOSE[k][n - 1] + CHOOSE[k - 1][n - 1] end
end

--- How many numbers there are for a core that the hand holds.
---@param form doudizhu.Form
---@param length integer
---@param held doudizhu.Tally
---@return integer
function wings.ways(form, length, held)
  local count, ranks = form.wings * length, #held.with[form.wing_width] - length
  if count == 0 then return 1 end
  return CHOOSE[count][form.wing_width == 1 and ranks + count - 1 or ranks]
end

--- A core with the wings that a number stands for in the combinatorial number system.
---@param core doudizhu.Core
---@param held doudizhu.Tally
---@param number integer from 0
---@return string? ranks nil if the hand has too few of a rank
function wings.attach(core, held, number)
  local single, first = core.form.wing_width == 1, core.first
  local ranks, below, above, previous, copies = held.with[single and 1 or 2], "", "", 0, 0
  for wing = core.wings, 1, -1 do
    local choose, place = CHOOSE[wing], wing
    while choose[place] <= number do place = place + 1 end
    number = number - choose[place - 1]
    if single then place = place - wing + 1 end
    local rank = ranks[place] < first and ranks[place] or ranks[place + core.length]
    previous, copies = rank, rank == previous and copies + 1 or 1
    if copies > held.counts[rank] then return nil end
    local letters = single and LETTERS[rank] or LETTERS[rank] .. LETTERS[rank]
    if rank < first then below = letters .. below else above = letters .. above end
  end
  return below .. core.ranks .. above
end

return wings
