local blinds = require "rules.blinds"

local function hide_jokers(_, _, game)
  local jokers = game:zone("jokers")
  for _, joker in ipairs(jokers) do joker:flip(false) end
  jokers:shuffle(game:random("shell_game"))
end

local function silence_one(_, event, game)
  if event.after == "discard" then return end
  local jokers = game:zone("jokers"):cards()
  local fresh = jokers:filter(function(joker) return not joker.off end)
  local chosen = game:random("heckler"):pick(#fresh > 0 and fresh or jokers)
  for _, joker in ipairs(jokers) do joker.off = joker == chosen end
end

local function force_a_card(_, _, game)
  local hand = game:zone("hand")
  if hand:find(game.state.forced_card) then return end
  local card = game:random("puppeteer"):pick(hand)
  game.state.forced_card = card and card.id
end

return {
  boss {
    id = "colossus", finale = true, reward = 8, colour = { 0.55, 0.4, 0.85 }, size = 6,
    text = "The target is {size} times the Small Blind's",
  },
  boss {
    id = "shell_game", finale = true, reward = 8, colour = { 0.92, 0.62, 0.15 },
    text = "Your Jokers are turned face down and shuffled", scripts = { round_started = hide_jokers },
  },
  boss {
    id = "heckler", finale = true, reward = 8, colour = { 0.8, 0.2, 0.25 },
    text = "For each hand, a random Joker is debuffed", scripts = { cards_drawn = silence_one },
  },
  boss {
    id = "puppeteer", finale = true, reward = 8, colour = { 0.15, 0.6, 0.9 },
    text = "One random card must be in whatever you play or discard", scripts = { cards_drawn = force_a_card },
  },
  boss {
    id = "ferryman", finale = true, reward = 8, colour = { 0.3, 0.68, 0.5 },
    text = "Every card is debuffed until you sell a Joker",
    scripts = {
      alterants = { { value = "debuffed", set = true } },
      sold = { filter_kind = "joker", function(_, _, game) blinds.disable_boss(game) end },
    },
  },
}
