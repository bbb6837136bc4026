return joker {
  name = "Aegis", family = "protection", rarity = "legendary", cost = 20, copyable = false,
  text = "Every boss is switched off",
  scripts = { alterants = { { value = "boss_off", set = true } } },
}
