return joker {
  name = "Masquerade", family = "rule_changer", rarity = "uncommon", cost = 5, copyable = false,
  scripts = { alterants = { { value = "all_faces", set = true } } },
}
