-- An alterant changes one of the game's values, for as long as its joker is there.
local function is_fresh(_, _, game)
  return game.state.hands_played == 0
end

return joker {
  rarity = "uncommon", cost = 6, art = "assets/mainsail.png", copyable = false,
  text = "+{cards} hand size until you play the first hand of a round",
  config = { cards = 2 },
  scripts = { alterants = { { value = "hand_size", add = "$cards", when = is_fresh } } },
}
