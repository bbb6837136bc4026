return {
  id = "balatro-like",
  version = "1.0.0",
  api = 1,
  rules = "rules/game.lua",
  content = {
    "hands", "modifiers", "jokers", "planets", "tarots", "spectrals", "vouchers", "packs", "tags", "bosses", "decks",
    "stakes", "bots",
  },
}
