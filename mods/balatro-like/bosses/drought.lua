return boss {
  name = "Drought", colour = { 0.8, 0.62, 0.38 }, first_ante = 2,
  text = "You start with {discards} discards",
  config = { discards = 0 },
  scripts = { alterants = { { value = "discards", at_most = "$discards" } } },
}
