--- All that advice may go by: one seat's hand, the public state, and the cards that it has not seen.
local cards = require "rules.cards"
local judge = require "rules.judge"
local public = require "rules.public"

local sight = {}

---@class doudizhu.Rival
---@field count integer cards in its hand
---@field known integer[] by rank: bottom cards that it still holds
---@field share number the chance that it has any one unseen card
---@field [integer] number[] kept by rules/advice/odds.lua

---@class doudizhu.Sight
---@field book doudizhu.Rulebook
---@field held doudizhu.Tally
---@field unseen integer[] by rank: cards that either of the others may hold
---@field rivals doudizhu.Rival[]
---@field threat integer the fewest cards that a rival holds
---@field to_beat? doudizhu.Core
---@field partner? { count: integer, is_next: boolean, stands: boolean } it stands if the play to beat is its own
---@field chances table<doudizhu.Core, number> kept by rules/advice/odds.lua
---@field unbombed table<integer, number> likewise

local function no_cards()
  return { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }
end

--- The bottom cards that the landlord has not played, if that is another seat.
local function known_cards(state, seat)
  local known = no_cards()
  for id in (seat == state.landlord and "" or state.bottom):gmatch("..") do
    if not state.turns:find(id, 1, true) then known[cards.rank_of[id]] = known[cards.rank_of[id]] + 1 end
  end
  return known
end

local function count_unseen(state, held, known)
  local unseen, total = {}, 0
  for rank, letter in ipairs(cards.letters) do
    local _, played = state.turns:gsub(letter, "")
    unseen[rank] = math.max(0, (rank > cards.TWO and 1 or 4) - played - held.counts[rank] - known[rank])
    total = total + unseen[rank]
  end
  return unseen, total
end

local function rival(count, known, unseen_total)
  local unknown = count
  for _, cards_of_rank in ipairs(known) do unknown = unknown - cards_of_rank end
  return { count = count, known = known, share = math.min(1, unknown / math.max(1, unseen_total)) }
end

---@param book doudizhu.Rulebook
---@param state table only its public keys are read
---@param seat integer
---@param held doudizhu.Tally
---@return doudizhu.Sight
function sight.new(book, state, seat, held)
  local known, counts = known_cards(state, seat), public.counts(state)
  local unseen, total = count_unseen(state, held, known)
  local seen = {
    book = book, held = held, unseen = unseen, rivals = {}, threat = math.huge, chances = {},
    unbombed = {}, to_beat = judge.to_beat(book, state),
  }
  for _, other in ipairs { seat % 3 + 1, (seat + 1) % 3 + 1 } do
    if seat == state.landlord or other == state.landlord then
      table.insert(seen.rivals, rival(counts[other], known, total))
      seen.threat = math.min(seen.threat, counts[other])
    else
      seen.partner = { count = counts[other], is_next = other == seat % 3 + 1, stands = other == state.played_by }
    end
  end
  return seen
end

return sight
