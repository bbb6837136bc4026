return joker {
  name = "Top Hat", family = "reads_run", rarity = "uncommon", cost = 7,
  text = "+{mult} Mult for every ${step} you have (now +{current})",
  config = { mult = 2, step = 5 },
  measure = function(self, game)
    return self.config.mult * math.floor(math.max(0, game.state.dollars) / self.config.step)
  end,
  scripts = { hand_scored = { { name = "add_mult", amount = "$current" } } },
}
