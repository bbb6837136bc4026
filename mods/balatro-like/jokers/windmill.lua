return joker {
  name = "Windmill", family = "grows", rarity = "common", cost = 4,
  text = "Gains +{gain} Chips when you play exactly {cards} card(s) (now +{chips})",
  config = { gain = 4, cards = 4 },
  state = { chips = 0 },
  scripts = {
    hand_played = { { name = "grow", key = "chips", by = "$gain", filter_cards = "$cards" } },
    hand_scored = { { name = "add_chips", amount = "$chips" } },
  },
}
