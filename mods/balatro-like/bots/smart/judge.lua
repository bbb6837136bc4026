local lore = require "bots.smart.lore"
local suits = require "bots.smart.suits"

--- What a line-up of jokers is worth to the smart bot: the points of a typical Flush, times what no one hand shows.
local judge = {}

local ROUNDS_AHEAD, ROUNDS_IN_A_RUN = 6, 24
local WORTH_OF_A_DOLLAR = 0.075 -- of income in each round, at the start of the run
local NUMBERS = { "factor", "mult", "chips" } -- the state of a joker that grows or decays
local LETTERS = { spades = "S", hearts = "H", clubs = "C", diamonds = "D" }
local ANOTHER_SUIT = { spades = "diamonds", hearts = "clubs", clubs = "hearts", diamonds = "spades" }

local function state_ahead(joker, rounds)
  local state, gain = joker.state or {}, (joker.config or {}).gain
  for _, key in ipairs(NUMBERS) do
    local now, least = state[key], key == "factor" and 1 or 0
    if type(now) == "number" and joker.family == "decays" then return { [key] = (now + least) / 2 } end
    if type(now) == "number" and type(gain) == "number" and joker.family ~= "grows_and_resets" then
      return { [key] = now + gain * rounds * (lore.GROWS[joker.key] or lore.USUAL_GROWTH) }
    end
  end
end

--- Jokers that multiply do most after those that add, and one that copies its neighbour goes before the last of them.
local function lateness(joker)
  if joker.family == "copy" then return 1 end
  local multiplies = (joker.config or {}).factor or (joker.state or {}).factor or joker.edition == "polychrome"
  return (multiplies or lore.ALSO_MULTIPLY[joker.key]) and 2 or 0
end

--- The jokers in the order that it would have them.
---@param jokers hotdeck.Card[]
---@return hotdeck.Card[]
function judge.in_order(jokers)
  local ordered = {}
  for wanted = 0, 2 do
    for _, joker in ipairs(jokers) do
      if lateness(joker) == wanted then ordered[#ordered + 1] = joker end
    end
  end
  return ordered
end

--- A Flush with a card for most jokers that want a rank.
local function typical_hand(suit)
  local own, other = LETTERS[suit], LETTERS[ANOTHER_SUIT[suit]]
  return { played = { "A" .. own, "Q" .. own, "10" .. own, "7" .. own, "4" .. own }, held = { "6" .. other } }
end

local function typical_points(me, jokers, rounds)
  local line_up = {}
  for i, joker in ipairs(judge.in_order(jokers)) do
    line_up[i] = { id = joker.id, state = state_ahead(joker, rounds) }
  end
  return me:query("what_if", { jokers = line_up, hand = typical_hand(suits.favourite(me, jokers)) }) or 0
end

--- Asking is slow, so it leaves out those that surely add nothing to a Flush.
local function may_score(joker)
  if joker.edition then return true end
  return not lore.NEVER_SCORE[joker.family] and (joker.family ~= "hand_type" or joker.config.hand == "flush")
end

--- It remembers each answer until the round or a level changes.
---@param view hotdeck.View
---@param me hotdeck.Adviser
---@param jokers hotdeck.Card[]
---@return number worth
---@return number points
function judge.worth(view, me, jokers)
  local memory, round = me.memory, view.state.round
  if memory.judged_in ~= round then memory.judged_in, memory.judged = round, {} end
  local rounds_left, scoring, ids, beyond = math.max(0, ROUNDS_IN_A_RUN - round), {}, {}, 1
  local dollar = WORTH_OF_A_DOLLAR * math.max(0, rounds_left - ROUNDS_AHEAD) / ROUNDS_IN_A_RUN
  for _, joker in ipairs(jokers) do
    local income = (joker.debuffed and 0 or lore.INCOME[joker.key] or 0) - joker.rent
    beyond = beyond * (joker.debuffed and 1 or lore.WORTH[joker.key] or 1) * (1 + dollar) ^ income
    if may_score(joker) then scoring[#scoring + 1], ids[#ids + 1] = joker, joker.id end
  end
  table.sort(ids)
  local key = table.concat(ids, " ")
  memory.judged[key] = memory.judged[key] or typical_points(me, scoring, math.min(ROUNDS_AHEAD, rounds_left / 2))
  return memory.judged[key] * beyond, memory.judged[key]
end

return judge
