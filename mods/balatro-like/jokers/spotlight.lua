local function is_first_face(_, event)
  return event.card == event.hand.scoring:find(function(card) return card:is_face() and not card.debuffed end)
end

return joker {
  name = "Spotlight", family = "per_rank", rarity = "common", cost = 5,
  text = "The first scored face card gives x{factor} Mult",
  config = { factor = 2 },
  scripts = { card_scored = { { name = "times_mult", amount = "$factor", when = is_first_face } } },
}
