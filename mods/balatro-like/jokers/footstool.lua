local function lowest_held(game)
  local lowest
  for _, card in ipairs(game:zone("hand")) do
    if not card.rankless and (not lowest or card.rank <= lowest.rank) then lowest = card end
  end
  return lowest
end

return joker {
  name = "Footstool", family = "per_held", rarity = "common", cost = 5,
  text = "The lowest card held in hand adds {mult} times its rank to Mult (a Jack is eleven, and an Ace fourteen)",
  config = { mult = 2 },
  scripts = {
    card_held = function(self, event, game)
      if event.card == lowest_held(game) then event.score:add_mult(self.config.mult * event.card.rank) end
    end,
  },
}
