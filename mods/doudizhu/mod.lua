return {
  id = "doudizhu",
  name = "Dou Dizhu",
  description = "The Chinese climbing game for three",
  version = "1.0.0",
  api = 1,
  rules = "rules/game.lua",
  content = { "combinations", "bots" },
}
