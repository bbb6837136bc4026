local run = require "rules.run"

local function enhance(self, event)
  for _, card in ipairs(event.cards) do run.alter(card, { enhancement = self.enhancement }) end
end

local function enhancer(id, enhancement, targets)
  local text = targets == 1 and "Makes a card {enhancement}" or "Makes up to {targets} cards {enhancement}"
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
