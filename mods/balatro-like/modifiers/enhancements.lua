local run = require "rules.run"

return {
  enhancement {
    id = "bonus", name = "Weighted", text = "+{chips} Chips when scored", config = { chips = 30 },
    scripts = { card_scored = { { name = "add_chips", amount = "$chips" } } },
  },
  enhancement {
    id = "mult", name = "Fiery", text = "+{mult} Mult when scored", config = { mult = 4 },
    scripts = { card_scored = { { name = "add_mult", amount = "$mult" } } },
  },
  enhancement { id = "wild", name = "Chameleon", text = "Counts as every suit", any_suit = true },
  enhancement {
    id = "glass", name = "Crystal", text = "x{factor} Mult when scored, then a {odds} in {one_in} chance to shatter",
    config = { factor = 2, one_in = 4 },
    scripts = {
      card_scored = { { name = "times_mult", amount = "$factor" } },
      card_spent = function(self, event, game)
        if run.roll(game, "glass", self.config.one_in) then run.destroy(event.card) end
      end,
    },
  },
  enhancement {
    id = "steel", name = "Iron", text = "x{factor} Mult while held in hand", config = { factor = 1.5 },
    scripts = { card_held = { { name = "times_mult", amount = "$factor" } } },
  },
  enhancement {
    id = "stone", name = "Granite", text = "+{chips} Chips. Has no rank or suit, and always scores",
    rankless = true, config = { chips = 50 },
    scripts = { card_scored = { { name = "add_chips", amount = "$chips" } } },
  },
  enhancement {
    id = "gold", name = "Gilded", config = { dollars = 3 },
    scripts = { card_kept = { { name = "earn", amount = "$dollars" } } },
  },
  enhancement {
    id = "lucky", name = "Charmed",
    text = "When scored, {odds} in {mult_one_in} chance of +{mult} Mult and {odds} in {dollars_one_in} of ${dollars}",
    config = { mult = 20, mult_one_in = 5, dollars = 20, dollars_one_in = 15 },
    scripts = {
      card_scored = function(self, event, game)
        local config = self.config
        local mult = run.roll(game, "lucky_mult", config.mult_one_in)
        local dollars = run.roll(game, "lucky_dollars", config.dollars_one_in)
        if mult then event.score:add_mult(config.mult) end
        if dollars then run.pay(game, config.dollars, event.card) end
        if mult or dollars then game:signal("lucky_roll", { card = event.card, source = event.card }) end
      end,
    },
  },
}
