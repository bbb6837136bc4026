return {
  id = "tetris",
  name = "Tetris",
  description = "Falling blocks, with rulesets to edit",
  version = "1.0.0",
  api = 1,
  rules = "rules/game.lua",
  content = { "rulesets", "modes", "bots" },
}
