-- A card is data: the runner checks it, enforces it and writes its text. "$coins" reads the card's config.

card {
  id = "wheat_field", type = "farm", cost = 2, config = { coins = 2 },
  scripts = { harvest = { { name = "earn", coins = "$coins" } } },
}

card {
  id = "orchard", type = "farm", cost = 3, config = { coins = 1, fame = 1 },
  text = "Each turn: gain {coins} coin and {fame} fame",
  scripts = { harvest = { { name = "earn", coins = "$coins" }, { name = "score", fame = "$fame" } } },
}

card {
  id = "windmill", type = "farm", cost = 4,
  text = "Each turn: gain 1 fame for each of your farms",
  scripts = { harvest = { {
    name = "score", fame = "per_boardseek",
    per_boardseek = { src_seat = "you", filter_state_seek = { filter_properties = { type = "farm" } } },
  } } },
}
