return {
  id = "doudizhu",
  version = "1.0.0",
  api = 1,
  rules = "rules/game.lua",
  content = { "combinations", "bots" },
}
