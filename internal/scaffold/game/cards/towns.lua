card {
  id = "castle", type = "town", cost = 8, config = { fame = 5 },
  scripts = { harvest = { { name = "score", fame = "$fame" } } },
}

card {
  id = "festival", type = "town", cost = 6, config = { fame = 12 },
  scripts = { built = { { name = "score", fame = "$fame" } } },
}

-- A script can listen for a signal, and filters say which ones it means.
card {
  id = "inn", type = "town", cost = 3, config = { coins = 1, fame = 3 },
  text = "Each turn: gain {coins} coin. For anyone's new town: {fame} fame",
  scripts = {
    harvest = { { name = "earn", coins = "$coins" } },
    card_moved_to_board = {
      trigger = "another", filter_state_trigger = { filter_properties = { type = "town" } },
      { name = "score", fame = "$fame" },
    },
  },
}
