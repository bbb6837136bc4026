-- Keeps the profile's discoveries and statistics. It counts what changes from one view of a run to the next,
-- so whatever a continued run had already done is not counted again.
local huge = require "rules.huge"
local profile = require "view.profile"
local store = require "hotdeck.profile"

local records = {}

local TOTALS = { "hands", "cards_played", "cards_discarded", "skips" }
local last ---@type hotdeck.View

local function discover(kind, id)
  profile.discovered[kind] = profile.discovered[kind] or {}
  profile.discovered[kind][id] = true
end

local function discover_all(view)
  for _, zone in ipairs(view.zones) do
    for _, card in ipairs(zone.cards) do
      if card.definition and not card.inert then discover(card.kind, card.definition) end
      for _, modifier in ipairs(card.modifiers or {}) do discover(modifier.kind, modifier.definition) end
    end
  end
  for _, hand in ipairs(view.info.hands) do discover("hand", hand.definition) end
end

local function count_win(view)
  local stake, deck = 1, nil
  for _, card in ipairs(view:zone("run")) do
    if card.kind == "deck" then deck = card.definition else stake = math.max(stake, card.level or 1) end
  end
  profile.statistics.wins = profile.statistics.wins + 1
  if deck then profile.stakes_won[deck] = math.max(stake, profile.stakes_won[deck] or 0) end
end

local function count(view)
  local statistics, state = profile.statistics, view.state
  for _, key in ipairs(TOTALS) do statistics[key] = statistics[key] + state.totals[key] - last.state.totals[key] end
  statistics.best_ante = math.max(statistics.best_ante, state.ante)
  if not huge.at_least(statistics.best_hand, state.best_hand) then
    statistics.best_hand = huge.times(state.best_hand, 1) -- a copy, as a view is not ours to keep
  end
  if state.won and not last.state.won then count_win(view) end
  if view.result and not last.result and not state.won then statistics.losses = statistics.losses + 1 end
end

local function note(view)
  count(view)
  discover_all(view)
  last = view
  store.save()
end

---@param view hotdeck.View of a run that goes on from where it was saved
function records.resume(view)
  last = view
  note(view)
end

---@param view hotdeck.View of a new run
function records.begin(view)
  profile.statistics.runs = profile.statistics.runs + 1
  records.resume(view)
end

---@param view hotdeck.View
function records.observe(view)
  if view ~= last then note(view) end
end

---Whether the player has met a card. Every deck and stake is open from the start, as are the usual hands.
---@param card hotdeck.Card
---@return boolean
function records.knows(card)
  if card.kind == "deck" or card.kind == "stake" or card.kind == "hand" and not card.secret then return true end
  local known = profile.discovered[card.kind]
  return known ~= nil and known[card.definition] == true
end

return records
