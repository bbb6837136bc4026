local blinds = require "rules.blinds"
local hands = require "rules.hands"
local run = require "rules.run"

local EXPIRE = { name = "expire" }

local function repeat_it(self, event, game)
  if not event.tag.repeatable then return end
  run.expire(self)
  run.give_tag(game, event.tag, event.tag.state)
end

local function in_a_round(_, _, game)
  return game.phase == "round"
end

local function choose_hand(self, _, game)
  self.state.hand = hands.random(game, "masterclass") or self.state.hand
end

return {
  tag {
    id = "recast", text = "Rerolls the boss",
    scripts = { blinds_shown = { function(_, _, game) blinds.draw_boss(game) end, EXPIRE } },
  },
  tag {
    id = "carbon_copy", repeatable = false, text = "Becomes a copy of the next tag of another kind that you gain",
    scripts = { tag_gained = repeat_it },
  },
  tag {
    id = "armful", text = "+{more} hand size for the next round", config = { more = 3 },
    scripts = {
      alterants = { { value = "hand_size", add = "$more", when = in_a_round } },
      round_won = { EXPIRE },
    },
  },
  tag {
    id = "walk_ons", name = "Walk-ons", first_ante = 2, text = "Creates up to {count} common Jokers",
    config = { count = 2 },
    scripts = { blinds_shown = { { name = "create", kind = "joker", rarity = "common", count = "$count" }, EXPIRE } },
  },
  tag {
    id = "masterclass", first_ante = 2, text = "+{levels} levels for {hand}", config = { levels = 3 },
    state = { hand = "pair" },
    scripts = {
      offered = { all = choose_hand },
      blinds_shown = { { name = "level_up", hand = "$hand", levels = "$levels" }, EXPIRE },
    },
  },
}
