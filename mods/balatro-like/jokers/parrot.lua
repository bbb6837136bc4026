return joker {
  name = "Parrot", family = "copy", rarity = "rare", cost = 10,
  text = "Copies the Joker to its right",
  scripts = {
    ["*"] = function(self, event)
      local other = self:neighbour(1)
      if other and other.copyable then self:borrow(other, event) end
    end,
  },
}
