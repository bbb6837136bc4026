local function has_come_back(_, event, game)
  return game.state.played_this_round[event.hand.key] > 1
end

return joker {
  name = "Boomerang", family = "condition", rarity = "uncommon", cost = 6,
  text = "x{factor} Mult if you have already played this type of hand in this round",
  config = { factor = 3 },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", when = has_come_back } } },
}
