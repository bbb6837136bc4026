local function is_poor(self, _, game)
  return game.state.dollars <= self.config.most
end

return joker {
  name = "Begging Bowl", family = "creates", rarity = "rare", cost = 8,
  text = "If you have ${most} or less when you play a hand, creates a Tarot if there is room",
  config = { most = 4 },
  scripts = { hand_played = { { name = "create", kind = "tarot", when = is_poor } } },
}
