--- What a set of cards is as a play, and which play beats which.
local cards = require "rules.cards"
local tally = require "rules.tally"

local reading = {}

local SMALL_JOKER, BIG_JOKER = cards.SMALL_JOKER, cards.BIG_JOKER

--- A legal play, by its ranks. It is shared, and must not be changed.
---@class doudizhu.Reading
---@field ranks string lowest first
---@field core doudizhu.Core
---@field counts integer[] its cards, by rank
---@field uses integer[] the ranks that it has, lowest first

local function may_be_wing(core, rank, count)
  local form = core.form
  if form.wing_width == 2 then return count == 2 end
  local adjoins = (rank == core.first - 1 or rank == core.last + 1) and rank >= form.lowest and rank <= form.highest
  local extends_the_chain = adjoins and count >= form.width and form.longest > 1
  return count < 4 and not extends_the_chain
end

--- The cards are known to be as many as the core needs.
local function fits(core, counts, uses)
  for rank = core.first, core.last do
    if counts[rank] ~= core.form.width then return false end
  end
  for i = 1, #uses do
    local rank = uses[i]
    if (rank < core.first or rank > core.last) and not may_be_wing(core, rank, counts[rank]) then return false end
  end
  local has_rocket_as_wings = counts[SMALL_JOKER] + counts[BIG_JOKER] == 2 and core.last < SMALL_JOKER
  return not has_rocket_as_wings
end

local function find_core(forms, size, held)
  for f = 1, #forms do
    local form = forms[f]
    local cores, firsts = form.cores[size / form.link], held.with[form.width]
    for i = cores and #firsts or 0, 1, -1 do
      local core = cores[firsts[i]]
      if core and fits(core, held.counts, held.with[1]) then return core end
    end
  end
end

--- Cards have one reading at most, even if a house rule makes them fit several combinations.
---@param book doudizhu.Rulebook
---@param ranks string lowest first, and four of a rank at most
---@return doudizhu.Reading?
function reading.of(book, ranks)
  local known = book.readings[ranks]
  if known then return known end
  local held = tally.of_ranks(ranks)
  local core = find_core(book.forms, #ranks, held)
  if not core then return nil end
  book.readings[ranks] = { ranks = ranks, core = core, counts = held.counts, uses = held.with[1] }
  return book.readings[ranks]
end

---@param core doudizhu.Core
---@param other doudizhu.Core
---@return boolean
function reading.beats(core, other)
  if core.form ~= other.form then return core.form.power > other.form.power end
  return core.length == other.length and core.first > other.first
end

return reading
