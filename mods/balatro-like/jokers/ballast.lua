return joker {
  name = "Ballast", family = "flat", rarity = "common", cost = 3,
  config = { chips = 60 },
  scripts = { hand_scored = { { name = "add_chips", amount = "$chips" } } },
}
