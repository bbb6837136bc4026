--- Card counting: how likely a play is to stand, if each unseen card lies with a rival by the share of its hand.
local odds = {}

local BINOMIAL = { [0] = { [0] = 1 }, { [0] = 1, 1 }, { [0] = 1, 2, 1 }, { [0] = 1, 3, 3, 1 }, { [0] = 1, 4, 6, 4, 1 } }

--- By rank, the chance that a rival holds so many cards of it or more.
local function chances_of_width(seen, rival, width)
  if rival[width] then return rival[width] end
  local at_least, by_rank, share = {}, {}, rival.share
  for rank, unseen in ipairs(seen.unseen) do
    local needed = width - rival.known[rank]
    local chance = needed <= 0 and 1 or needed == width and at_least[unseen]
    if not chance then
      chance = 0
      for n = needed, unseen do chance = chance + BINOMIAL[unseen][n] * share ^ n * (1 - share) ^ (unseen - n) end
      if needed == width then at_least[unseen] = chance end
    end
    by_rank[rank] = chance
  end
  rival[width] = by_rank
  return by_rank
end

--- The chance that a rival has no play of a form and length that starts at `lowest` or higher.
local function lacks(seen, rival, form, length, lowest)
  if rival.count < length * form.link then return 1 end
  local holds, chance = chances_of_width(seen, rival, form.width), 1
  for first = lowest, form.highest - length + 1 do
    local has = holds[first]
    for rank = first + 1, first + length - 1 do has = has * holds[rank] end
    chance = chance * (1 - has)
  end
  return chance
end

--- The chance that no rival has a higher play of the same combination.
---@param seen doudizhu.Sight
---@param core doudizhu.Core
---@return number
function odds.is_top(seen, core)
  local chance = seen.chances[core]
  if chance then return chance end
  chance = 1
  for _, rival in ipairs(seen.rivals) do
    chance = chance * lacks(seen, rival, core.form, core.length, core.first + 1)
  end
  seen.chances[core] = chance
  return chance
end

local function lack_all(seen, forms)
  local chance = 1
  for _, rival in ipairs(seen.rivals) do
    for _, form in ipairs(forms) do chance = chance * lacks(seen, rival, form, form.shortest, form.lowest) end
  end
  return chance
end

--- The chance that no rival can beat a play, with a bomb or otherwise.
---@param seen doudizhu.Sight
---@param core doudizhu.Core
---@return number
function odds.stands(seen, core)
  local power = core.form.power
  seen.unbombed[power] = seen.unbombed[power] or lack_all(seen, core.form.stronger)
  return odds.is_top(seen, core) * seen.unbombed[power]
end

return odds
