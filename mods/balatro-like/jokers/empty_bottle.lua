local function is_empty(_, _, game)
  return game.state.discards == 0
end

return joker {
  name = "Empty Bottle", family = "condition", rarity = "common", cost = 5,
  text = "+{mult} Mult if you have no discards left",
  config = { mult = 15 },
  scripts = { hand_scored = { { name = "add_mult", amount = "$mult", when = is_empty } } },
}
