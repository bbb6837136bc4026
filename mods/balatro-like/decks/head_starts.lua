return {
  deck {
    id = "caravan", order = 6, colour = { 0.55, 0.32, 0.75 },
    text = "Start with the Velvet Pouch and {current} Chroniclers", measure = function(self) return #self.tarots end,
    vouchers = { "velvet_pouch" }, tarots = { "chronicler", "chronicler" },
  },
  deck {
    id = "lighthouse", order = 7, colour = { 0.25, 0.3, 0.62 },
    text = "Start with the Spyglass. -{fewer} consumable slot", vouchers = { "spyglass" }, config = { fewer = 1 },
    scripts = { alterants = { { value = "consumable_slots", add = "-$fewer" } } },
  },
  deck {
    id = "crypt", order = 8, colour = { 0.42, 0.52, 0.62 }, text = "The shop sells Spirits. Start with a Coronation",
    spectrals = { "coronation" }, config = { weight = 2 },
    scripts = { alterants = { { value = "shop_weight", at_least = "$weight", filter_kind = "spectral" } } },
  },
  deck {
    id = "bazaar", order = 9, colour = { 0.82, 0.45, 0.2 },
    text = "Start with the Fortune Booth, the Star Chart and the Extra Shelf",
    vouchers = { "fortune_booth", "star_chart", "extra_shelf" },
  },
}
