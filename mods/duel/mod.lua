return {
  id = "duel",
  name = "Duel",
  description = "A card battler for two, whose cards are data",
  version = "1.0.0",
  api = 1,
  rules = "rules/game.lua",
  content = { "cards", "heroes", "relics", "weather", "bots" },
}
