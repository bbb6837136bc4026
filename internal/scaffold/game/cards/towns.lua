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
  id = "inn", type = "town", cost = 3, config = { fame = 4 },
  text = "When anyone builds another town: gain {fame} fame",
  scripts = { card_moved_to_board = {
    trigger = "another", filter_state_trigger = { filter_properties = { type = "town" } },
    { name = "score", fame = "$fame" },
  } },
}
