-- The kinds of thing in the game. docs/poker-reference.md describes their fields.

local cards = require "rules.cards"
local gifts = require "rules.gifts"
local jokers = require "rules.jokers"
local modifiers = require "rules.modifiers"
local prices = require "rules.prices"

local function merged(...)
  local all = {}
  for _, part in ipairs { ... } do
    for key, value in pairs(part) do all[key] = value end
  end
  return all
end

-- What text can show, and a task can read as "$odds" or "$current".
local LIVE = {
  odds = function(_, game) return game:value("odds") end,
  current = function(self, game) return self.measure and self.measure(self, game) end,
}
local PRICED = { price = prices.price, label = prices.label }
local SELLABLE = merged(LIVE, PRICED, { sell_value = prices.sell_value, modifiers = modifiers.describe })

local DRAWN = {
  available = "function?", -- (self, game): whether it may turn up now
  measure = "function?", -- (self, game): the value of `current`
}
local COLOUR = { type = "list of number", default = { 0.5, 0.5, 0.56 } } -- grey once its add-on is gone
local OWNED = { edition = "edition?", sell_bonus = 0, free = false }

kind {
  id = "joker", state_exec = "board", zone = "jokers", public_state = true,
  fields = merged(DRAWN, {
    rarity = { "common", "uncommon", "rare", "legendary" }, cost = "integer", copyable = true,
    family = { type = jokers.FAMILIES, optional = true },
    keepable = true, -- false for one that is meant to be sold or to perish
  }),
  properties = merged(OWNED, { fate = "fate?", lease = "lease?", age = 0, off = false }),
  traits = modifiers.OF_A_JOKER,
  methods = { get_state_exec = jokers.get_state_exec },
  computed = merged(SELLABLE, { debuffed = jokers.is_debuffed }),
}

local function consumable(id, fields, computed)
  kind {
    id = id, state_exec = "board", zone = "consumables", public_state = true,
    fields = merged(DRAWN, {
      consumable = true,
      targets = 0, least_targets = 1, -- how many cards of the hand it is aimed at
      usable = "function?", -- (self, game)
      chance = 0, found_in = "list of string?", -- with a chance, it only ever replaces a card in a pack of these kinds
    }, fields),
    properties = OWNED, traits = modifiers.OF_AN_ITEM, computed = merged(SELLABLE, computed),
  }
end

local GIVES_A_MODIFIER = { modifiers = modifiers.describe_with_gift }

local function of_its_hand(key)
  return function(self, game) return self.inert and 0 or game:definition(self.hand, "hand")[key] end
end

consumable("planet", { cost = 3, repeatable = true, hand = "hand", colour = "list of number?" }, {
  chips_gained = of_its_hand "chips_per_level", mult_gained = of_its_hand "mult_per_level",
})
consumable("tarot", { cost = 3, repeatable = true, enhancement = "enhancement?" }, GIVES_A_MODIFIER)
consumable("spectral", { cost = 4, repeatable = false, seal = "seal?" }, GIVES_A_MODIFIER)

kind {
  id = "voucher", state_exec = "board", zone = "vouchers", public_state = true, give = gifts.voucher,
  fields = merged(DRAWN, { cost = 10, needs = "voucher?" }),
  properties = { free = false }, computed = merged(LIVE, PRICED),
}

kind {
  id = "pack", zone = "shop_packs", give = gifts.pack,
  fields = merged(DRAWN, {
    holds = { "joker", "tarot", "planet", "spectral", "card" }, shows = "integer", picks = "integer",
    cost = "integer", weight = "number",
  }),
  properties = { free = false }, computed = PRICED,
}

kind {
  id = "tag", state_exec = "board", zone = "tags", public_state = true, give = gifts.tag,
  fields = merged(DRAWN, { first_ante = 1, repeatable = true }), properties = { blind = "integer?" }, computed = LIVE,
}

kind {
  id = "boss", state_exec = "board", zone = "next_boss", public_state = true, give = gifts.boss,
  fields = merged(DRAWN, { first_ante = 1, finale = false, colour = COLOUR, size = 2, reward = 5 }),
  computed = LIVE,
}

kind {
  id = "deck", state_exec = "board", zone = "run", give = gifts.deck,
  fields = {
    colour = COLOUR, order = 100, measure = DRAWN.measure,
    vouchers = "list of voucher?", tarots = "list of tarot?", spectrals = "list of spectral?", -- to start with
  },
  computed = LIVE,
}

kind {
  id = "stake", state_exec = "board", zone = "run", give = gifts.stake,
  fields = { colour = COLOUR, level = "integer" },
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
kind { id = "enhancement", fields = { any_suit = false, rankless = false }, computed = { odds = LIVE.odds } }
kind { id = "edition", fields = { surcharge = 0, joker_chance = "number", card_chance = 0, slots = 0 } }
kind { id = "seal" }
kind { id = "fate", fields = { tenured = false, lasts = 0 } }
kind { id = "lease", fields = { rent = 0, signing_fee = 0 } }

kind {
  id = "card",
  properties = {
    rank = { type = "integer", min = 2, max = cards.ACE }, suit = cards.SUITS,
    enhancement = "enhancement?", edition = "edition?", seal = "seal?",
    bonus_chips = 0, played_in = "integer?", -- the round in which it was last played
    cost = 1, free = false,
  },
  traits = modifiers.OF_A_CARD,
  values = { "debuffed" },
  methods = { has_rank = cards.has_rank, has_suit = cards.has_suit, is_face = cards.is_face },
  computed = {
    name = cards.name, key = cards.key, label = cards.label, chips = cards.chips, modifiers = modifiers.describe,
    price = function(self, game) return prices.is_for_sale(self) and prices.price(self, game) or nil end,
  },
}
