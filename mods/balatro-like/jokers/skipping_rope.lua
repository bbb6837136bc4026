return joker {
  name = "Skipping Rope", family = "reads_run", rarity = "uncommon", cost = 6,
  text = "Gains x{gain} Mult for each blind skipped in this run (now x{current})",
  config = { gain = 0.25 },
  measure = function(self, game) return 1 + self.config.gain * game.state.totals.skips end,
  scripts = { hand_scored = { { name = "times_mult", amount = "$current" } } },
}
