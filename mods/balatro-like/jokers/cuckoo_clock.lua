local function is_due(self)
  return self.current == 1
end

return joker {
  name = "Cuckoo Clock", family = "condition", rarity = "uncommon", cost = 5,
  text = "x{factor} Mult once in every {hands} hands (due in {current})",
  config = { factor = 4, hands = 6 },
  state = { ticks = 0 },
  measure = function(self) return self.config.hands - self.state.ticks % self.config.hands end,
  scripts = {
    hand_scored = { { name = "times_mult", amount = "$factor", when = is_due } },
    hand_finished = function(self) self.state.ticks = self.state.ticks + 1 end,
  },
}
