local function holds_only_black(_, _, game)
  return not game:zone("hand"):find(function(card) return not (card:has_suit("spades") or card:has_suit("clubs")) end)
end

return joker {
  name = "Raven", family = "condition", rarity = "uncommon", cost = 6,
  text = "x{factor} Mult if every card held in hand is a Spade or a Club",
  config = { factor = 3 },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", when = holds_only_black } } },
}
