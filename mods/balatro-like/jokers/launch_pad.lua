local function is_planetary(_, event)
  return event.card.kind == "planet" or event.card.holds == "planet"
end

return joker {
  name = "Launch Pad", family = "shop_rules", rarity = "uncommon", cost = 8, copyable = false,
  text = "Planets and Planet packs in the shop are free",
  scripts = { alterants = { { value = "free", set = true, when = is_planetary } } },
}
