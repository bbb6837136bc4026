local ante = require "rules.ante"
local blinds = require "rules.blinds"
local deck = require "rules.deck"
local hands = require "rules.hands"
local huge = require "rules.huge"
local round = require "rules.round"
local shop = require "rules.shop"

--- What the rules work out for the view. None of it is stored, so an edit shows at once.
local info = {}

local function describe_blinds(game)
  local described, current, skipped = {}, game.state.blind, game.state.skipped
  for position = 1, blinds.BOSS do
    local blind = blinds.at(game, position)
    described[position] = {
      key = blind.key, name = blind.name, text = blind.text or "", colour = blind.colour,
      reward = blinds.reward(game, position), target = blinds.target(game, position), boss = position == blinds.BOSS,
      status = skipped[position] and "skipped" or position < current and "beaten"
        or position == current and "current" or "upcoming",
    }
  end
  return described
end

local function describe_hands(game)
  local described = {}
  for _, type in ipairs(game:definitions("hand")) do
    if hands.is_known(game, type) then
      local level, chips, mult = hands.worth(game, type)
      described[#described + 1] = {
        key = type.key, name = type.name, rank = type.rank, level = level, chips = chips, mult = mult,
        played = game.state.times_played[type.key] or 0,
      }
    end
  end
  table.sort(described, function(a, b) return a.rank > b.rank end)
  return described
end

--- The status line of text play.
local function summarise(game, run)
  local state = game.state
  local blind = run.blinds[state.blind]
  local status = ("Ante %s of %s, $%s. "):format(state.ante, run.final_ante, state.dollars)
  if game.phase == "round" then
    return status .. ("%s: %s of %s scored; hands left %s, discards left %s."):format(
      blind.name, huge.format(state.score), huge.format(run.target), state.hands, state.discards)
  elseif game.phase == "won" then
    return status .. "You have won. Retire, or play on against targets that never stop growing."
  elseif game.phase == "pack" then
    return status .. ("%s: take %s."):format(state.pack.name, state.pack.picks)
  elseif game.phase == "payout" then
    return status .. ("%s is beaten, and pays $%s in all."):format(blind.name, state.payout.total)
  end
  local reroll = game.phase == "shop" and ("A reroll costs $%s. "):format(run.reroll_cost) or ""
  return status .. reroll .. ("Next is %s: score %s for $%s."):format(blind.name, huge.format(run.target), blind.reward)
end

--- The view's info.
---@param game hotdeck.Game
---@return table
function info.of_run(game)
  local forced = round.forced_card(game)
  local run = {
    target = blinds.target(game), final_ante = game.options.final_ante, reroll_cost = shop.reroll_cost(game),
    hand_size = deck.hand_size(game), deck_size = deck.size(game), boss_reroll_cost = ante.boss_reroll_cost(game),
    forced_position = forced and forced.position, sandbox = game.options.sandbox,
    joker_slots = game:value("joker_slots"), consumable_slots = game:value("consumable_slots"),
    blinds = describe_blinds(game), hands = describe_hands(game),
  }
  run.summary = summarise(game, run)
  return run
end

return info
