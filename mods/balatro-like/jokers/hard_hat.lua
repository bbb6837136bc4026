local blinds = require "rules.blinds"

local function faces_a_boss(_, _, game)
  return game.state.blind == blinds.BOSS
end

return joker {
  name = "Hard Hat", family = "in_round_income", rarity = "common", cost = 5,
  text = "Earn ${dollars} for each hand played against a boss",
  config = { dollars = 4 },
  scripts = { hand_played = { { name = "earn", amount = "$dollars", when = faces_a_boss } } },
}
