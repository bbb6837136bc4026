return boss {
  name = "Pea Souper", colour = { 0.6, 0.66, 0.5 }, first_ante = 2,
  text = "A hand type's own Chips and Mult are multiplied by {factor}",
  config = { factor = 0.5 },
  scripts = {
    alterants = { { value = "base_chips", multiply = "$factor" }, { value = "base_mult", multiply = "$factor" } },
  },
}
