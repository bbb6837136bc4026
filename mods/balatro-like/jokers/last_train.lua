local function is_last_hand(_, _, game)
  return game.state.hands == 0
end

return joker {
  name = "Last Train", rarity = "uncommon", cost = 6,
  text = "x{factor} Mult on the last hand of a round",
  config = { factor = 3 },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", when = is_last_hand } } },
}
