return {
  id = "tiles",
  name = "Woolly Triples",
  description = "Match three tiles, or draw a level",
  version = "1.0.0",
  api = 1,
  rules = "rules/game.lua",
  content = { "importers", "levels", "bots" },
}
