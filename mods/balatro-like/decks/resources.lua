local function changing(more, fewer)
  return { alterants = { { value = more, add = "$more" }, fewer and { value = fewer, add = "-$fewer" } } }
end

return {
  deck {
    id = "tavern", order = 1, colour = { 0.72, 0.24, 0.26 }, text = "+{more} discard each round",
    config = { more = 1 }, scripts = changing("discards"),
  },
  deck {
    id = "riverboat", order = 2, colour = { 0.2, 0.45, 0.78 }, text = "+{more} hand each round",
    config = { more = 1 }, scripts = changing("hands"),
  },
  deck {
    id = "heirloom", order = 3, colour = { 0.86, 0.66, 0.2 }, text = "Start with ${dollars} more",
    config = { dollars = 10 }, scripts = { run_started = { { name = "earn", amount = "$dollars" } } },
  },
  deck {
    id = "carnival", order = 4, colour = { 0.25, 0.22, 0.3 }, text = "+{more} Joker slot. -{fewer} hand each round",
    config = { more = 1, fewer = 1 }, scripts = changing("joker_slots", "hands"),
  },
  deck {
    id = "peacock", order = 5, colour = { 0.12, 0.58, 0.6 }, text = "+{more} hand size. -{fewer} Joker slot",
    config = { more = 2, fewer = 1 }, scripts = changing("hand_size", "joker_slots"),
  },
}
