local cards = require "rules.cards"
local items = require "rules.items"
local modifiers = require "rules.modifiers"

--- What "1 in 4" has become, for text to show as {odds}.
local function odds(_, game)
  return game:value("odds")
end

local FOR_SALE = {
  price = items.price, sell_value = items.sell_value, label = items.label, modifiers = modifiers.describe, odds = odds,
}
local MAY_HAVE_EDITION = { edition = "edition?" }

kind {
  id = "joker", state_exec = "board", zone = "jokers", public_state = true,
  fields = { rarity = { "common", "uncommon", "rare", "legendary" }, cost = "integer", copyable = true },
  properties = MAY_HAVE_EDITION, traits = modifiers.OF_AN_ITEM, computed = FOR_SALE,
}

kind {
  id = "planet", state_exec = "board", zone = "consumables",
  fields = { hand = "hand", colour = "list of number?", cost = 3 },
  properties = MAY_HAVE_EDITION, traits = modifiers.OF_AN_ITEM, computed = FOR_SALE,
}

kind {
  id = "tarot", state_exec = "board", zone = "consumables",
  fields = { targets = "integer", enhancement = "enhancement?", cost = 3 },
  properties = MAY_HAVE_EDITION, traits = modifiers.OF_AN_ITEM, computed = FOR_SALE,
}

kind {
  id = "boss", state_exec = "board", zone = "next_boss",
  fields = { first_ante = 1, colour = "list of number", size = 2, reward = 5 }, -- size multiplies the ante's target
}

kind {
  id = "hand",
  fields = {
    rank = "number", -- of all the types that some cards contain, they are the one of highest rank
    chips = "number", mult = "number", chips_per_level = "number", mult_per_level = "number",
    secret = false, -- hidden until it has been played
    find = "function", -- gives the cards of a poker.Shape that form it, or nil
  },
}

-- These are traits: a card names one, has its fields as its own, and runs its scripts by execute_traits.
kind { id = "enhancement", fields = { any_suit = false, rankless = false }, computed = { odds = odds } }
kind { id = "edition", fields = { surcharge = 0, chance = "number", slots = 0 } }
kind { id = "seal" }

kind {
  id = "card",
  properties = {
    rank = { type = "integer", min = 2, max = cards.ACE }, suit = cards.SUITS,
    enhancement = "enhancement?", edition = "edition?", seal = "seal?",
    bonus_chips = 0,
  },
  traits = modifiers.OF_A_CARD,
  values = { "debuffed" },
  methods = { has_rank = cards.has_rank, has_suit = cards.has_suit, is_face = cards.is_face },
  computed = {
    name = cards.name, key = cards.key, label = cards.label, chips = cards.chips, modifiers = modifiers.describe,
  },
}
