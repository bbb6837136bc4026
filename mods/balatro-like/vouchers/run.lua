local function adding(id, needs, value, text)
  return voucher {
    id = id, needs = needs, text = text, config = { more = 1 },
    scripts = { alterants = { { value = value, add = "$more" } } },
  }
end

local function interest(id, needs, most)
  return voucher {
    id = id, needs = needs, text = "Raises the limit on interest to ${most} a round", config = { most = most },
    scripts = { alterants = { { value = "interest_cap", at_least = "$most" } } },
  }
end

local function turning_back(id, needs, value, text)
  return voucher {
    id = id, needs = needs, text = text, config = { antes = 1, fewer = 1 },
    scripts = {
      use = function(self, _, game) game.state.ante = game.state.ante - self.config.antes end,
      alterants = { { value = value, add = "-$fewer" } },
    },
  }
end

local function reroll_cost(_, game)
  return game:value("boss_reroll_cost")
end

return {
  adding("spare_hand", nil, "hands", "+{more} hand each round"),
  adding("sleight", "spare_hand", "hands", "+{more} hand each round"),
  adding("wicker_bin", nil, "discards", "+{more} discard each round"),
  adding("dust_cart", "wicker_bin", "discards", "+{more} discard each round"),
  adding("long_sleeves", nil, "hand_size", "+{more} hand size"),
  adding("wide_cuffs", "long_sleeves", "hand_size", "+{more} hand size"),
  interest("nest_egg", nil, 10),
  interest("endowment", "nest_egg", 20),
  voucher { id = "empty_seat", text = "Does nothing, but lets the shop offer the Guest of Honour" },
  adding("guest_of_honour", "empty_seat", "joker_slots", "+{more} Joker slot"),
  turning_back("hourglass", nil, "hands", "Go back {antes} ante. -{fewer} hand each round"),
  turning_back("sundial", "hourglass", "discards", "Go back {antes} ante. -{fewer} discard each round"),
  voucher {
    id = "second_opinion", text = "You may reroll the boss {times} time(s) each ante, for ${current}",
    config = { times = 1 }, measure = reroll_cost,
    scripts = { alterants = { { value = "boss_rerolls", at_least = "$times" } } },
  },
  voucher {
    id = "last_word", needs = "second_opinion", text = "You may reroll the boss at will, for ${current} each time",
    measure = reroll_cost, scripts = { alterants = { { value = "boss_rerolls", at_least = math.huge } } },
  },
}
