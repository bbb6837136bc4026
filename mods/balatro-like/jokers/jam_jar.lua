return joker {
  name = "Jam Jar", family = "round_end_income", rarity = "common", cost = 4, copyable = false,
  text = "At the end of the round, earn ${dollars} for each discard left, if you used none",
  config = { dollars = 2 },
  scripts = {
    round_won = function(self, event, game)
      if game.state.discards_made == 0 then event.payout:add(self, self.config.dollars * game.state.discards) end
    end,
  },
}
