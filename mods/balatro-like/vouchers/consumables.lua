local hands = require "rules.hands"

local function haunt(self, event, game)
  if event.holds == "tarot" and game:random(self.key):chance(self.config.percent, 100) then event.kind = "spectral" end
end

local function find_favourite(_, event, game)
  local planet = event.holds == "planet" and event.position == 1 and hands.planet_of(game, hands.most_played(game))
  if planet then event.id = planet.id end
end

local function is_its_planet(_, event, game)
  return event.card.kind == "planet" and not event.card.inert
    and game:definition(event.card.hand, "hand").key == event.hand.key
end

return {
  voucher {
    id = "velvet_pouch", text = "+{more} consumable slot", config = { more = 1 },
    scripts = { alterants = { { value = "consumable_slots", add = "$more" } } },
  },
  voucher {
    id = "candlelit_table", needs = "velvet_pouch", text = "{percent}% of the cards in Tarot packs are Spirits",
    config = { percent = 20 }, scripts = { pack_filling = haunt },
  },
  voucher {
    id = "spyglass", text = "Planet packs always hold the Planet of your most played hand",
    scripts = { pack_filling = find_favourite },
  },
  voucher {
    id = "planetarium", needs = "spyglass", text = "Each Planet that you hold gives x{factor} Mult to its hand type",
    config = { factor = 1.5 },
    scripts = { consumable_held = { { name = "times_mult", amount = "$factor", when = is_its_planet } } },
  },
}
