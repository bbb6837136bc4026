-- On a joker, an edition that adds comes before the joker's own effect, and one that multiplies after.
local ADD_CHIPS = { { name = "add_chips", amount = "$chips" } }
local ADD_MULT = { { name = "add_mult", amount = "$mult" } }
local TIMES_MULT = { { name = "times_mult", amount = "$factor" } }

return {
  edition {
    id = "foil", name = "Silvered", text = "+{chips} Chips", surcharge = 2, joker_chance = 0.02, card_chance = 0.04,
    config = { chips = 50 },
    scripts = { card_scored = ADD_CHIPS, before_joker = ADD_CHIPS },
  },
  edition {
    id = "holographic", name = "Opal", text = "+{mult} Mult", surcharge = 3, joker_chance = 0.014, card_chance = 0.028,
    config = { mult = 10 },
    scripts = { card_scored = ADD_MULT, before_joker = ADD_MULT },
  },
  edition {
    id = "polychrome", name = "Rainbow", text = "x{factor} Mult", surcharge = 5, joker_chance = 0.003,
    card_chance = 0.012, config = { factor = 1.5 },
    scripts = { card_scored = TIMES_MULT, after_joker = TIMES_MULT },
  },
  edition { id = "negative", name = "Ghost", text = "+{slots} slot", surcharge = 5, joker_chance = 0.003, slots = 1 },
}
