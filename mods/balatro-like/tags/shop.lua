local run = require "rules.run"
local stock = require "rules.stock"

local function stock_a_joker(self, event)
  if event.rarity then return end -- another tag has this slot
  event.kind, event.rarity, event.free = "joker", self.config.rarity, true
  run.expire(self)
end

local function free_joker(id, rarity, text)
  return tag { id = id, text = text, config = { rarity = rarity }, scripts = { stocking = stock_a_joker } }
end

local function dress_a_joker(self, event)
  local card = event.card
  if not event.in_shop or card.kind ~= "joker" or card.edition then return end
  card.edition, card.free = self.config.edition, true
  run.expire(self)
end

local function free_edition(id, edition, text, first_ante)
  return tag {
    id = id, text = text, first_ante = first_ante, config = { edition = edition },
    scripts = { stocked = dress_a_joker },
  }
end

--- A perk that two shops should have, if the player holds two.
local function in_the_next_shop(perk)
  return {
    shop_opened = function(self, _, game)
      if perk(self, game) then run.expire(self) end
    end,
  }
end

local function make_free(_, game)
  local changed = false
  for _, zone in ipairs { "shop", "shop_packs" } do
    for _, item in ipairs(game:zone(zone)) do
      if not item.free then item.free, changed = true, true end
    end
  end
  return changed
end

local function cheapen_rerolls(self, game)
  if game.state.first_reroll_cost then return false end
  game.state.first_reroll_cost = self.config.cost
  return true
end

return {
  free_joker("talent_scout", "uncommon", "The next shop has a free uncommon Joker"),
  free_joker("headhunter", "rare", "The next shop has a free rare Joker"),
  free_edition("silver_ticket", "foil", "The next shop Joker with no edition is Silvered and free"),
  free_edition("opal_ticket", "holographic", "The next shop Joker with no edition is Opal and free"),
  free_edition("rainbow_ticket", "polychrome", "The next shop Joker with no edition is Rainbow and free"),
  free_edition("ghost_ticket", "negative", "The next shop Joker with no edition is a free Ghost", 2),
  tag {
    id = "referral", text = "The next shop has another voucher",
    scripts = { shop_opened = { function(_, _, game) stock.add_extra_voucher(game) end, { name = "expire" } } },
  },
  tag {
    id = "open_house", text = "In the next shop, the packs and the first cards on offer are free",
    scripts = in_the_next_shop(make_free),
  },
  tag {
    id = "lucky_dip", text = "Rerolls in the next shop start at ${cost}", config = { cost = 0 },
    scripts = in_the_next_shop(cheapen_rerolls),
  },
}
