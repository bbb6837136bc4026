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
        kind = "hand", definition = type.id, played = game.state.times_played[type.key] or 0,
      }
    end
  end
  table.sort(described, function(a, b) return a.rank > b.rank end)
  return described
end

local function money(dollars)
  return (dollars < 0 and "-$" or "$") .. math.abs(dollars)
end

local function word_payout(payout)
  local lines = {}
  for i, line in ipairs(payout.lines) do lines[i] = line.text .. " " .. money(line.dollars) end
  if #lines == 0 then return "You earn nothing." end
  return ("You earn %s: %s."):format(money(payout.total), table.concat(lines, ", "))
end

--- What else there is to choose, before the next blind.
local function word_offer(game, run)
  if game.phase == "shop" then return (" A reroll costs $%s."):format(run.reroll_cost) end
  local tag = ante.tag_at(game, game.state.blind)
  return (tag and (" Skipping it gives %s."):format(tag.name) or "")
    .. (run.boss_reroll_cost and (" Another boss costs $%s."):format(run.boss_reroll_cost) or "")
end

--- The status line of text play.
local function summarise(game, run)
  local state = game.state
  local blind = run.blinds[state.blind]
  local out_of = state.ante <= run.final_ante and " of " .. run.final_ante or ""
  local status = ("Ante %s%s, %s. "):format(state.ante, out_of, money(state.dollars))
  if game.phase == "round" then
    local rule = blind.text ~= "" and not state.boss_off and " " .. blind.text .. "." or ""
    local forced = run.forced_position and (" It is card %s."):format(run.forced_position) or ""
    return status .. ("%s: %s of %s scored; hands left %s, discards left %s."):format(
      blind.name, huge.format(state.score), huge.format(run.target), state.hands, state.discards) .. rule .. forced
  elseif game.phase == "won" then
    return status .. "You have won." .. (state.over and "" or " Retire, or play on against ever higher targets.")
  elseif game.phase == "pack" then
    return status .. ("%s: take %s."):format(state.pack.name, state.pack.picks)
  elseif game.phase == "payout" then
    return status .. word_payout(state.payout)
  end
  return status .. ("Next is %s: score %s for $%s."):format(blind.name, huge.format(run.target), blind.reward)
    .. word_offer(game, run)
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
    blinds = describe_blinds(game), hands = describe_hands(game), shape = hands.shape_rules(game),
  }
  run.summary = summarise(game, run)
  return run
end

return info
