--- Rates the plays with which to lead.
local cards = require "rules.cards"
local odds = require "rules.advice.odds"
local plan = require "rules.advice.plan"
local reading = require "rules.reading"
local split = require "rules.advice.split"
local weights = require "rules.advice.weights"

local RUN_OUT = 100 -- above any other rating

--- The best chance that another planned play has of winning back a trick that this one starts.
local function chance_to_regain(seen, core, planned)
  local best = 0
  for _, other in ipairs(planned) do
    if other.core.form == core.form and reading.beats(other.core, core) then
      best = math.max(best, odds.is_top(seen, other.core))
    end
  end
  return best
end

local function rate(seen, core, planned)
  local top, lowness = odds.is_top(seen, core), 1 - core.first / cards.BIG_JOKER
  local rating = weights.lead_low * lowness + weights.lead_long * core.size - weights.lead_top * top
    + weights.lead_regain * chance_to_regain(seen, core, planned)
  if core.form.power > 0 then rating = rating - 2 * weights.bomb end
  for _, rival in ipairs(seen.rivals) do
    if rival.count == core.size then rating = rating - weights.feeds_rival * (1 - top) * (1 + lowness) end
  end
  local partner = seen.partner
  if partner and partner.count == core.size and core.size <= 2 and (partner.is_next or seen.threat ~= core.size) then
    rating = rating + weights.feeds_partner * lowness / core.size ^ 2
  end
  return rating
end

--- A partner with one card needs a low single, even from the middle of a chain.
local function offer_lowest_card(seen, planned)
  local lowest = reading.of(seen.book, cards.letters[seen.held.with[1][1]])
  for _, play in ipairs(planned) do
    if play == lowest then return end
  end
  planned[#planned + 1] = lowest
end

---@param seen doudizhu.Sight
---@param groups doudizhu.Groups
---@return doudizhu.Advice[]
return function(seen, groups)
  local planned, rated = plan.plays(seen.book, (split.best(groups, seen.held.counts))), {}
  local chance, last = plan.run_out(seen, planned)
  local runs_out = chance >= weights.run_out_from
  if not runs_out and seen.partner and seen.partner.count == 1 then offer_lowest_card(seen, planned) end
  for i, play in ipairs(planned) do
    local bonus = runs_out and play ~= last and RUN_OUT or 0
    rated[i] = { play = play, rating = rate(seen, play.core, planned) + bonus }
  end
  return rated
end
