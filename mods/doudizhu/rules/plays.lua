--- The legal plays of a hand.
---
--- A hand's shape is how many ranks it has one, two, three and four of. The shape and the play to beat fix a list of
--- candidates, such as "its second and third trio, with two pairs", and each legal play comes from just one of them.
--- The lists are few, so they are kept, and a random play costs a few draws instead of a search of the hand.
local cards = require "rules.cards"
local reading = require "rules.reading"
local wings = require "rules.wings"

local plays = {}

--- Adds each candidate once for every way that it may take wings. Its first rank is `lowest` or more.
local function add_candidates(list, held, form, length, lowest)
  local ranks, places = #held.with[form.width], form.places[length]
  if ranks < length then return end
  local top = form.width > 1 and cards.TWO or cards.SMALL_JOKER + held.counts[cards.BIG_JOKER]
  local ways, too_low = wings.ways(form, length, held), ranks - (top - lowest + 1) -- so many must lie below `lowest`
  for from = too_low > 0 and too_low + 1 or 1, ranks - length + 1 do
    for _ = 1, ways do list[#list + 1] = places[from] end
  end
end

local function list_candidates(book, held, to_beat)
  local list = {}
  if to_beat then add_candidates(list, held, to_beat.form, to_beat.length, to_beat.first + 1) end
  for _, form in ipairs(to_beat and to_beat.form.stronger or book.forms) do
    for length = form.shortest, math.min(form.longest, #held.with[form.width]) do
      add_candidates(list, held, form, length, form.lowest)
    end
  end
  return list
end

---@return doudizhu.Place[]
local function candidates(book, held, to_beat)
  local by_shape, shape = (to_beat or book).candidates, held.shape
  local list = by_shape[shape]
  if list then return list end
  by_shape[shape] = list_candidates(book, held, to_beat)
  return by_shape[shape]
end

local function core_at(place, with, to_beat)
  local ranks = with[place.width]
  local core = place.cores[ranks[place.from]]
  if not core or to_beat and core.first <= to_beat.first and core.form == to_beat.form then return nil end
  return ranks[place.to] == core.last and core or nil
end

--- Nil if the cards are illegal, or are read as another play, which would count them twice.
local function play_of(book, core, ranks)
  local play = ranks and (book.readings[ranks] or reading.of(book, ranks))
  return play and play.core == core and play or nil
end

--- The cores that a hand may play, and perhaps some for which it has no legal wings.
---@param book doudizhu.Rulebook
---@param held doudizhu.Tally
---@param to_beat? doudizhu.Core none for a lead
---@return doudizhu.Core[]
function plays.cores(book, held, to_beat)
  local list, cores = candidates(book, held, to_beat), {}
  for at = 1, #list do
    if list[at] ~= list[at - 1] then cores[#cores + 1] = core_at(list[at], held.with, to_beat) end
  end
  return cores
end

--- The legal plays that have one of those cores.
---@param book doudizhu.Rulebook
---@param held doudizhu.Tally
---@param core doudizhu.Core
---@param listed? doudizhu.Reading[] to add them to
---@return doudizhu.Reading[]
function plays.with_core(book, held, core, listed)
  listed = listed or {}
  for number = 0, wings.ways(core.form, core.length, held) - 1 do
    listed[#listed + 1] = play_of(book, core, wings.attach(core, held, number))
  end
  return listed
end

---@param book doudizhu.Rulebook
---@param held doudizhu.Tally
---@param to_beat? doudizhu.Core
---@return doudizhu.Reading[]
function plays.list(book, held, to_beat)
  local listed = {}
  for _, core in ipairs(plays.cores(book, held, to_beat)) do plays.with_core(book, held, core, listed) end
  return listed
end

--- Draws evenly from the legal plays, and from a pass too if there is a play to beat.
---@param book doudizhu.Rulebook
---@param held doudizhu.Tally
---@param to_beat? doudizhu.Core
---@param random hotdeck.Random
---@return doudizhu.Reading? play nil for a pass
function plays.draw(book, held, to_beat, random)
  local list = candidates(book, held, to_beat)
  if #list == 0 then return nil end
  local with, integer, options = held.with, random.integer, to_beat and #list + 1 or #list
  while true do
    local place = list[integer(random, options)]
    if not place then return nil end
    local core = core_at(place, with, to_beat)
    if core then
      local ranks = core.wings == 0 and core.ranks
        or wings.attach(core, held, integer(random, wings.ways(core.form, core.length, held)) - 1)
      local play = play_of(book, core, ranks)
      if play then return play end
    end
  end
end

return plays
