return {
  id = "balatro-like",
  name = "Midnight Ante",
  description = "A poker roguelike with 150 jokers",
  version = "1.0.0",
  api = 1,
  rules = "rules/game.lua",
  content = {
    "hands", "modifiers", "jokers", "planets", "tarots", "spectrals", "vouchers", "packs", "tags", "bosses", "decks",
    "stakes", "bots",
  },
}
