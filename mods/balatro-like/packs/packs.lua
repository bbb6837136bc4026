local TEXTS = {
  tarot = "Use {picks} of {shows} Tarots", planet = "Use {picks} of {shows} Planets",
  spectral = "Use {picks} of {shows} Spirits", joker = "Take {picks} of {shows} Jokers",
  card = "Add {picks} of {shows} playing cards to your deck",
}
local TITLES = { tarot = "Tarot", planet = "Planet", spectral = "Spirit", joker = "Joker", card = "Card" }
local SIZES = {
  { id = "packet", name = "Packet", cost = 4, picks = 1 },
  { id = "parcel", name = "Parcel", cost = 6, picks = 1 },
  { id = "crate", name = "Crate", cost = 8, picks = 2 },
}

local packs = {}

--- Declares the three sizes, such as tarot_packet, with the cards that each shows and how often the shop has it.
local function in_three_sizes(holds, shows, weights)
  for i, size in ipairs(SIZES) do
    packs[#packs + 1] = pack {
      id = holds .. "_" .. size.id, name = TITLES[holds] .. " " .. size.name, text = TEXTS[holds],
      holds = holds, cost = size.cost, picks = size.picks, shows = shows[i], weight = weights[i],
    }
  end
end

in_three_sizes("tarot", { 3, 5, 5 }, { 4, 2, 0.5 })
in_three_sizes("planet", { 3, 5, 5 }, { 4, 2, 0.5 })
in_three_sizes("card", { 3, 5, 5 }, { 4, 2, 0.5 })
in_three_sizes("joker", { 2, 4, 4 }, { 1.2, 0.6, 0.15 })
in_three_sizes("spectral", { 2, 4, 4 }, { 0.6, 0.3, 0.07 })

return packs
