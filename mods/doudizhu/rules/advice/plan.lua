--- Turns a split into the plays that would empty the hand, by giving its lowest singles and pairs to what takes wings.
local cards = require "rules.cards"
local odds = require "rules.advice.odds"
local reading = require "rules.reading"

local plan = {}

--- A core with the first groups of a split that can be its wings.
---@param book doudizhu.Rulebook
---@param core doudizhu.Core
---@param groups doudizhu.Group[]
---@param used table<integer, boolean> the places in the split of those that are taken
---@return doudizhu.Reading? play
---@return integer[] places of its wings
function plan.with_wings(book, core, groups, used)
  local below, above, places = "", "", {}
  for place, group in ipairs(groups) do
    local wing = group.core
    local fits = wing.length == 1 and wing.size == core.form.wing_width and not used[place]
    if fits and #places < core.wings and (wing.first < core.first or wing.first > core.last) then
      places[#places + 1] = place
      if wing.first < core.first then below = below .. wing.ranks else above = above .. wing.ranks end
    end
  end
  return #places == core.wings and reading.of(book, below .. core.ranks .. above) or nil, places
end

local function best_winged(book, group, groups, used)
  local best, best_places, least = nil, {}, 0
  for _, core in ipairs(group.winged) do
    local play, places = plan.with_wings(book, core, groups, used)
    local spent = 0
    for _, place in ipairs(places) do spent = spent + groups[place].core.first - cards.TWO end
    if play and spent < least then best, best_places, least = play, places, spent end
  end
  return best, best_places
end

---@param book doudizhu.Rulebook
---@param groups doudizhu.Group[] a split
---@return doudizhu.Reading[]
function plan.plays(book, groups)
  local planned, used = {}, {}
  for at, group in ipairs(groups) do
    if group.slots > 0 then
      local play, places = best_winged(book, group, groups, used)
      for _, place in ipairs(places) do used[place] = true end
      planned[#planned + 1], used[at] = play, play ~= nil
    end
  end
  for at, group in ipairs(groups) do
    if not used[at] then planned[#planned + 1] = reading.of(book, group.core.ranks) end
  end
  return planned
end

--- The chance that a leader keeps the lead through all of these plays but the last, and which to leave till last.
---@param seen doudizhu.Sight
---@param planned doudizhu.Reading[]
---@return number chance
---@return doudizhu.Reading? last
function plan.run_out(seen, planned)
  local chance, last, weakest = 1, nil, 1
  for _, play in ipairs(planned) do
    local stands = odds.stands(seen, play.core)
    if stands < weakest then chance, last, weakest = chance * weakest, play, stands else chance = chance * stands end
    if chance < 0.01 then return 0, last end
  end
  return chance, last
end

return plan
