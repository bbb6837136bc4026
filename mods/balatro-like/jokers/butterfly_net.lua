local function is_uncommon(_, event)
  return event.joker.rarity == "uncommon"
end

return joker {
  name = "Butterfly Net", family = "reads_jokers", rarity = "rare", cost = 8,
  text = "Each uncommon Joker gives x{factor} Mult",
  config = { factor = 1.5 },
  scripts = { joker_scored = { { name = "times_mult", amount = "$factor", when = is_uncommon } } },
}
