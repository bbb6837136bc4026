local function enhance(self, _, game)
  local name = game:definition(self.enhancement, "enhancement").name
  for _, card in ipairs(game:pick(1, "Choose what becomes " .. name, game:zone("hand"), 1, self.targets)) do
    card.enhancement = self.enhancement
    game:emit("note", { card = card, text = name })
  end
end

local function text(self, game)
  local cards = self.targets == 1 and "a card" or "up to {targets} cards"
  return "Makes " .. cards .. " {enhancement}: " .. game:definition(self.enhancement, "enhancement").text
end

local function enhancer(id, enhancement, targets)
  return tarot { id = id, enhancement = enhancement, targets = targets, text = text, scripts = { use = enhance } }
end

return {
  enhancer("porter", "bonus", 2),
  enhancer("kindler", "mult", 2),
  enhancer("mimic", "wild", 1),
  enhancer("glazier", "glass", 1),
  enhancer("smith", "steel", 1),
  enhancer("mason", "stone", 1),
  enhancer("gilder", "gold", 1),
  enhancer("charmer", "lucky", 2),
}
