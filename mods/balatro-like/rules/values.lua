-- The numbers and switches that an alterant can change. docs/jokers.md describes each.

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
  value { id = "hand_size", text = "hand size", default = option "hand_size" },
  value { id = "hands", text = "hands each round", default = option "hands" },
  value { id = "discards", text = "discards each round", default = option "discards" },
  value { id = "joker_slots", text = "Joker slots", default = slots("joker_slots", "jokers") },
  value { id = "consumable_slots", text = "consumable slots", default = slots("consumable_slots", "consumables") },

  value { id = "flush_size", text = "the size of a Flush", default = 5 },
  value { id = "straight_size", text = "the size of a Straight", default = 5 },
  value { id = "straight_gap", text = "ranks that a Straight may skip at each step", default = 0 },
  value { id = "all_score", text = "every played card scores", default = false },
  value { id = "all_faces", text = "every card is a face card", default = false },

  value { id = "debuffed", text = "cards are debuffed", default = false }, -- event.card
  value { id = "forbidden", text = "the hand scores nothing", default = false }, -- event.hand
  value { id = "base_chips", text = "base Chips" }, -- event.hand
  value { id = "base_mult", text = "base Mult" }, -- event.hand
  value { id = "odds", text = "every listed chance", default = 1 },

  value { id = "target", text = "the score to beat" },
  value { id = "interest_cap", text = "most interest", default = 5 },
  value { id = "price", text = "prices" }, -- event.card
  value { id = "reroll_cost", text = "the cost of a reroll" },
  value { id = "shop_slots", text = "cards in the shop", default = 2 },
}
