-- The numbers and switches that an alterant can change. docs/poker-reference.md describes each.

local function option(name)
  return function(game) return game.options[name] end
end

local function slots(name, zone)
  return function(game)
    local total = game.options[name]
    for _, item in ipairs(game:zone(zone)) do total = total + (item.slots or 0) end
    return total
  end
end

return {
  value {
    id = "hand_size", text = "hand size",
    default = function(game) return game.options.hand_size + game.state.hand_size_change end,
  },
  value { id = "hands", text = "hands each round", default = option "hands" },
  value { id = "discards", text = "discards each round", default = option "discards" },
  value { id = "joker_slots", text = "Joker slots", default = slots("joker_slots", "jokers") },
  value { id = "consumable_slots", text = "consumable slots", default = slots("consumable_slots", "consumables") },
  value { id = "draw_count", text = "cards drawn" }, -- event.after

  value { id = "flush_size", text = "the size of a Flush", default = 5 },
  value { id = "straight_size", text = "the size of a Straight", default = 5 },
  value { id = "straight_gap", text = "ranks that a Straight may skip at each step", default = 0 },
  value { id = "all_score", text = "every played card scores", default = false },
  value { id = "all_faces", text = "every card is a face card", default = false },
  value { id = "suits_merge", text = "suits of one colour count as one suit", default = false },

  value { id = "debuffed", text = "cards are debuffed", default = false }, -- event.card
  value { id = "forbidden", text = "the hand scores nothing", default = false }, -- event.hand
  value { id = "base_chips", text = "base Chips" }, -- event.hand
  value { id = "base_mult", text = "base Mult" }, -- event.hand
  value { id = "odds", text = "every listed chance", default = 1 },

  value { id = "target", text = "the score to beat" },
  value { id = "pace", text = "how fast targets grow", default = 1 },
  value { id = "boss_off", text = "every boss is switched off", default = false },
  value { id = "boss_rerolls", text = "boss rerolls each ante", default = 0 },
  value { id = "boss_reroll_cost", text = "the cost of a boss reroll", default = 10 },

  value { id = "reward", text = "the blind's reward" }, -- event.blind
  value { id = "hand_pay", text = "dollars for each hand left", default = 1 },
  value { id = "discard_pay", text = "dollars for each discard left", default = 0 },
  value { id = "interest_rate", text = "interest on every $5", default = 1 },
  value { id = "interest_cap", text = "most interest", default = 5 },

  value { id = "discount", text = "percent off", default = 0 },
  value { id = "price", text = "prices" }, -- event.card
  value { id = "free", text = "it is free", default = false }, -- event.card
  value { id = "credit", text = "dollars that you may owe", default = 0 },
  value { id = "reroll_cost", text = "the cost of a reroll" },
  value { id = "free_rerolls", text = "free rerolls in each shop", default = 0 },
  value { id = "shop_slots", text = "cards in the shop", default = 2 },
  value { id = "pack_slots", text = "packs in the shop", default = 2 },
  value { id = "shop_weight", text = "how often the shop stocks it" }, -- event.kind
  value { id = "edition_rate", text = "how often editions turn up", default = 1 },
  value { id = "fancy_cards", text = "playing cards in the shop may have modifiers", default = false },
  value { id = "duplicates", text = "what you own may turn up again", default = false },
}
