-- An add-on can give scripts a new word. Any joker may then write filter_tide.
filter {
  id = "tide", text = "at {value} tide", takes = { "high", "low" },
  run = function(_, _, game, tide) return tide == (game.state.round % 2 == 1 and "high" or "low") end,
}

return joker {
  rarity = "common", cost = 4, art = "assets/tide_clock.png",
  text = "+{mult} Mult in odd rounds, and +{chips} Chips in even ones",
  config = { mult = 10, chips = 80 },
  scripts = {
    hand_scored = {
      { name = "add_mult", amount = "$mult", filter_tide = "high" },
      { name = "add_chips", amount = "$chips", filter_tide = "low" },
    },
  },
}
