-- If a cost cannot be paid, the rest of the script does not run.
card {
  id = "bandit_camp", type = "wild", cost = 3, config = { coins = 1 },
  text = "Each turn: steal {coins} coin from your rival",
  scripts = { harvest = {
    { name = "mod_counter", counter_name = "coins", modification = "-$coins", seat = "opponent", is_cost = true },
    { name = "earn", coins = "$coins" },
  } },
}

-- A script can be a function. `config` holds your numbers, and `state` what play changes.
card {
  id = "old_forest", type = "wild", cost = 6, config = { growth = 1 }, state = { fame = 1 },
  text = "Each turn: gain {fame} fame, then grow by {growth}",
  scripts = {
    harvest = function(self, event, game)
      game:add_counter("fame", self.state.fame, self.seat)
      self.state.fame = self.state.fame + self.config.growth
    end,
  },
}
