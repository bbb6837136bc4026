return joker {
  name = "Strongbox", family = "reads_run", rarity = "uncommon", cost = 6,
  text = "+{chips} Chips for each dollar you have (now +{current})",
  config = { chips = 2 },
  measure = function(self, game) return self.config.chips * math.max(0, game.state.dollars) end,
  scripts = { hand_scored = { { name = "add_chips", amount = "$current" } } },
}
