return joker {
  name = "Genie Lamp", family = "creates", rarity = "legendary", cost = 20,
  text = "When you leave the shop, creates a Ghost copy of one of your consumables at random",
  scripts = {
    shop_left = function(_, _, game)
      local wish = game:random("genie_lamp"):pick(game:zone("consumables"):cards())
      if wish and not wish.inert then wish.zone:spawn(wish, { edition = "negative" }) end
    end,
  },
}
