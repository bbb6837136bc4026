return joker {
  name = "Understudy", family = "copy", rarity = "rare", cost = 10,
  text = "Copies the leftmost Joker",
  scripts = {
    ["*"] = function(self, event, game)
      local other = game:zone("jokers")[1]
      if other and other.copyable then self:borrow(other, event) end
    end,
  },
}
