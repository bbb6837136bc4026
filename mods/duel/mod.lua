return {
  id = "duel",
  version = "1.0.0",
  api = 1,
  rules = "rules/game.lua",
  content = { "cards", "heroes", "relics", "weather", "bots" },
}
