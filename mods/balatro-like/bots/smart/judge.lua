local suits = require "bots.smart.suits"

--- What a line-up of jokers is worth to the smart bot: the points of a typical Flush, times what no one hand shows.
local judge = {}

local ROUNDS_AHEAD, ROUNDS_IN_A_RUN = 6, 24
local WORTH_OF_A_DOLLAR = 0.075 -- of income in each round, at the start of the run
local NUMBERS = { "factor", "mult", "chips" } -- the state of a joker that grows or decays
local LETTERS = { spades = "S", hearts = "H", clubs = "C", diamonds = "D" }
local ANOTHER_SUIT = { spades = "diamonds", hearts = "clubs", clubs = "hearts", diamonds = "spades" }

-- How often in a round its way of playing makes a joker grow. A joker that it does not know is given a guess.
local GROWS, USUAL_GROWTH = {
  astrolabe = 0.9, ark = 0.5, duckling = 0.5, magpie = 2.5, padlock = 0.15, phoenix = 0.45, revolving_door = 0.6,
  staircase = 0.1, wheelbarrow = 2, leech = 0.3, guillotine = 0, mosaic = 0, scrapbook = 0, windmill = 0, wishbone = 0,
  flytrap = 0, piranha = 0,
}, 0.3
local WORTH = {
  clover = 1.3, watercolours = 1.4, satchel = 1.15, broom = 1.1, crossroads = 1.2, leaky_bucket = 1.2, anvil = 0.6,
  boomerang = 1.6, cuckoo_clock = 1.2, last_train = 1.35, nightcap = 1.15, empty_bottle = 1.2, love_letter = 1.5,
  orrery = 1.25, crucible = 1.05, launch_pad = 1.2, aegis = 1.4, lifebuoy = 1.15, whetstone = 1.15, raven = 1.15,
  weathervane = 1.3, wanted_poster = 1.1, fortune_cookie = 1.15, airship = 0.85, soap_bubble = 0.9, music_box = 0.8,
  lovebirds = 1.2, twin_cherries = 1.1, bookends = 1.05, chisel = 0.5, flytrap = 0.1, piranha = 0.1, boxing_gloves = 0.9,
}
local INCOME = {
  piggy_bank = 4, alley_cat = 4, bank_book = 3, beanstalk = 4, autograph = 2.5, bingo_ball = 3.5, miners_lamp = 2.5,
  hard_hat = 3, tip_jar = 1, postcards = 2, vintage_wine = 2, feather_duster = 2, dice_cup = 2, menu_board = 1,
}

local function state_ahead(joker, rounds)
  local state, gain = joker.state or {}, (joker.config or {}).gain
  for _, key in ipairs(NUMBERS) do
    local now, least = state[key], key == "factor" and 1 or 0
    if type(now) == "number" and joker.family == "decays" then return { [key] = (now + least) / 2 } end
    if type(now) == "number" and type(gain) == "number" and joker.family ~= "grows_and_resets" then
      return { [key] = now + gain * rounds * (GROWS[joker.key] or USUAL_GROWTH) }
    end
  end
end

--- Jokers that multiply do most after those that add, and one that copies its neighbour goes before the last of them.
local function lateness(joker)
  local multiplies = (joker.config or {}).factor or (joker.state or {}).factor or joker.edition == "polychrome"
  return joker.family == "copy" and 1 or (multiplies or joker.family == "reads_run" and (joker.config or {}).gain) and 2 or 0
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

local function flush(suit, ranks, held)
  local played, other = {}, LETTERS[ANOTHER_SUIT[suit]]
  for i, rank in ipairs(ranks) do played[i] = rank .. LETTERS[suit] end
  return { played = played, held = { held[1] .. other, held[2] .. other } }
end

local function typical_points(me, jokers, rounds)
  local suit, line_up = suits.favourite(me, jokers), {}
  for i, joker in ipairs(judge.in_order(jokers)) do line_up[i] = { id = joker.id, state = state_ahead(joker, rounds) } end
  local points = me:query("what_if", {
    jokers = line_up,
    hands = { flush(suit, { "A", "Q", "9", "7", "4" }, { "6", "3" }), flush(ANOTHER_SUIT[suit], { "K", "J", "10", "8", "2" }, { "Q", "5" }) },
  })
  local share = math.min(0.9, suits.owned(me)[suit] / 30)
  return points and points[1] * share + points[2] * (1 - share) or 0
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
  local rounds_left, ids, beyond = math.max(0, ROUNDS_IN_A_RUN - round), {}, 1
  for i, joker in ipairs(jokers) do
    local income = (joker.debuffed and 0 or INCOME[joker.key] or 0) - joker.rent
    local dollar = WORTH_OF_A_DOLLAR * math.max(0, rounds_left - ROUNDS_AHEAD) / ROUNDS_IN_A_RUN
    ids[i], beyond = joker.id, beyond * (joker.debuffed and 1 or WORTH[joker.key] or 1) * (1 + dollar) ^ income
  end
  table.sort(ids)
  local key = table.concat(ids, " ")
  memory.judged[key] = memory.judged[key] or typical_points(me, jokers, math.min(ROUNDS_AHEAD, rounds_left / 2))
  return memory.judged[key] * beyond, memory.judged[key]
end

return judge
