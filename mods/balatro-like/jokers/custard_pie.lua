local blinds = require "rules.blinds"

return joker {
  name = "Custard Pie", family = "on_sell", rarity = "uncommon", cost = 5, copyable = false, keepable = false,
  text = "Sell this during a boss's round to switch the boss off",
  scripts = { sold = { trigger = "self", function(_, _, game) blinds.disable_boss(game) end } },
}
