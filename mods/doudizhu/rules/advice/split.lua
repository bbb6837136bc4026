--- Splits a hand into the groups that empty it best.
---
--- Worth is counted in leads. A low group costs one, as a rival will beat it. A high single or pair gains one, as it
--- can go on a rival's play and then stand. Only chains compete for cards, so those are searched, and what is left of
--- each rank stays together.
local cards = require "rules.cards"
local odds = require "rules.advice.odds"
local plays = require "rules.plays"
local weights = require "rules.advice.weights"

local split = {}

local RANKS = cards.BIG_JOKER

--- A play that has no wings yet.
---@class doudizhu.Group
---@field core doudizhu.Core
---@field worth number
---@field winged doudizhu.Core[] the same cards as the core of a play with wings
---@field slots integer how many wings it could take

--- The groups that can be made from a hand, and so from any part of it.
---@class doudizhu.Groups
---@field sets table<integer, doudizhu.Group>[] those of one rank, by rank and width
---@field chains doudizhu.Group[]

local function worth_of(seen, core)
  local height = core.first / RANKS
  if core.form.power > 0 then return weights.bomb + height * core.length / 4 end
  local top = odds.is_top(seen, core)
  if core.size <= 2 then return -1 + weights.small_top * top + weights.small_height * height * height end
  return -1 + weights.large_top * top + weights.large_height * height
end

local function new_group(seen, core)
  local winged = {}
  for _, form in ipairs(core.form.power == 0 and core.form.width > 1 and seen.book.forms or winged) do
    local cores = form.wings > 0 and form.width == core.form.width and form.cores[core.length]
    if cores then winged[#winged + 1] = cores[core.first] end
  end
  return { core = core, worth = worth_of(seen, core), winged = winged, slots = winged[1] and winged[1].wings or 0 }
end

---@param seen doudizhu.Sight
---@return doudizhu.Groups
function split.groups(seen)
  local sets, chains = {}, {}
  for rank = 1, RANKS do sets[rank] = { false, false, false, false } end
  for _, core in ipairs(plays.cores(seen.book, seen.held)) do
    if core.wings == 0 and core.length > 1 then
      chains[#chains + 1] = new_group(seen, core)
    elseif core.wings == 0 then
      sets[core.first][core.size] = sets[core.first][core.size] or new_group(seen, core)
    end
  end
  return { sets = sets, chains = chains }
end

--- The worth of cards that are in no chain. The lowest singles and pairs cost nothing if they can go as wings.
local function worth_of_sets(sets, counts, slots)
  local worth = 0
  for rank = RANKS, 1, -1 do
    local count = counts[rank]
    if count > 0 then
      local group = sets[rank][count]
      worth = worth + (group and group.worth or count * sets[rank][1].worth)
      if count > 2 and group then slots = slots + group.slots end
    end
  end
  for rank = 1, slots > 0 and RANKS or 0 do
    local group = counts[rank] <= 2 and sets[rank][counts[rank]]
    if group and group.worth < 0 then
      worth, slots = worth - group.worth, slots - 1
      if slots == 0 then break end
    end
  end
  return worth
end

local function holds(counts, first, last, width)
  for rank = first, last do
    if counts[rank] < width then return false end
  end
  return true
end

--- Returns the best worth, and the chains that make it as a linked list.
local function search(groups, counts, from, slots)
  local best, best_chains = worth_of_sets(groups.sets, counts, slots), nil
  for i = from, #groups.chains do
    local chain = groups.chains[i]
    local first, last, width = chain.core.first, chain.core.last, chain.core.form.width
    if holds(counts, first, last, width) then
      for rank = first, last do counts[rank] = counts[rank] - width end
      local worth, others = search(groups, counts, i, slots + chain.slots)
      for rank = first, last do counts[rank] = counts[rank] + width end
      if worth + chain.worth > best then best, best_chains = worth + chain.worth, { chain, others } end
    end
  end
  return best, best_chains
end

---@param groups doudizhu.Groups
---@param counts integer[] by rank: the hand, or a part of it
---@return doudizhu.Group[] split its chains, and then the rest from the lowest
---@return number worth
function split.best(groups, counts)
  local worth, link = search(groups, counts, 1, 0)
  local chosen, left = {}, { unpack(counts) }
  while link do
    local core = link[1].core
    for rank = core.first, core.last do left[rank] = left[rank] - core.form.width end
    chosen[#chosen + 1], link = link[1], link[2]
  end
  for rank = 1, RANKS do
    local whole = groups.sets[rank][left[rank]]
    for _ = 1, whole and 1 or left[rank] do chosen[#chosen + 1] = whole or groups.sets[rank][1] end
  end
  return chosen, worth
end

return split
