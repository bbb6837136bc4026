return joker {
  name = "Masquerade", rarity = "uncommon", cost = 5, copyable = false,
  scripts = { alterants = { { value = "all_faces", set = true } } },
}
