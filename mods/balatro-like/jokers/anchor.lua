return joker {
  name = "Anchor", family = "reads_run", rarity = "common", cost = 5,
  text = "+{chips} Chips for each discard left (now +{current})",
  config = { chips = 30 },
  measure = function(self, game)
    return self.config.chips * (game.phase == "round" and game.state.discards or game:value("discards"))
  end,
  scripts = { hand_scored = { { name = "add_chips", amount = "$current" } } },
}
