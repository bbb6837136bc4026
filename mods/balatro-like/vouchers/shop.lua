local stock = require "rules.stock"

local function altering(alterant)
  return { alterants = { alterant } }
end

local ONE_MORE_SLOT = altering { value = "shop_slots", add = "$slots" }
local DISCOUNT = altering { value = "discount", at_least = "$percent" }
local EDITIONS = altering { value = "edition_rate", at_least = "$factor" }
local CHEAP_REROLLS = altering { value = "reroll_cost", add = "-$less" }

local MORE_SLOTS, PERCENT_OFF = "+{slots} card in the shop", "Everything in the shop is {percent}% off"
local MORE_EDITIONS, REROLLS_LESS = "Editions turn up {factor} times as often", "Rerolls cost ${less} less"

--- Makes a kind as common as it says, whatever the voucher before it did.
local function more_often(kind)
  return altering {
    value = "shop_weight", filter_kind = kind,
    at_least = function(self) return self.config.factor * stock.WEIGHTS[kind] end,
  }
end

return {
  voucher { id = "extra_shelf", text = MORE_SLOTS, config = { slots = 1 }, scripts = ONE_MORE_SLOT },
  voucher {
    id = "back_room", needs = "extra_shelf", text = MORE_SLOTS, config = { slots = 1 }, scripts = ONE_MORE_SLOT,
  },
  voucher { id = "staff_rate", text = PERCENT_OFF, config = { percent = 25 }, scripts = DISCOUNT },
  voucher {
    id = "trade_account", needs = "staff_rate", text = PERCENT_OFF, config = { percent = 50 }, scripts = DISCOUNT,
  },
  voucher { id = "polish", text = MORE_EDITIONS, config = { factor = 2 }, scripts = EDITIONS },
  voucher { id = "high_gloss", needs = "polish", text = MORE_EDITIONS, config = { factor = 4 }, scripts = EDITIONS },
  voucher { id = "rummage", text = REROLLS_LESS, config = { less = 2 }, scripts = CHEAP_REROLLS },
  voucher { id = "ransack", needs = "rummage", text = REROLLS_LESS, config = { less = 2 }, scripts = CHEAP_REROLLS },
  voucher {
    id = "fortune_booth", text = "The shop has Tarots {factor} times as often", config = { factor = 2.4 },
    scripts = more_often "tarot",
  },
  voucher {
    id = "fortune_fair", needs = "fortune_booth", text = "The shop has Tarots {factor} times as often",
    config = { factor = 8 }, scripts = more_often "tarot",
  },
  voucher {
    id = "star_chart", text = "The shop has Planets {factor} times as often", config = { factor = 2.4 },
    scripts = more_often "planet",
  },
  voucher {
    id = "star_atlas", needs = "star_chart", text = "The shop has Planets {factor} times as often",
    config = { factor = 8 }, scripts = more_often "planet",
  },
  voucher {
    id = "card_counter", text = "The shop sells playing cards", config = { weight = 4 },
    scripts = altering { value = "shop_weight", at_least = "$weight", filter_kind = "card" },
  },
  voucher {
    id = "card_boutique", needs = "card_counter",
    text = "Playing cards in the shop may have an enhancement, a stamp or an edition",
    scripts = altering { value = "fancy_cards", set = true },
  },
}
