return joker {
  name = "Ballast", rarity = "common", cost = 3,
  config = { chips = 60 },
  scripts = { hand_scored = { { name = "add_chips", amount = "$chips" } } },
}
