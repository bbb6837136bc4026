local run = require "rules.run"

return joker {
  name = "Whetstone", family = "alters_cards", rarity = "uncommon", cost = 5,
  text = "Each scored card permanently gains +{gain} Chips",
  config = { gain = 5 },
  scripts = {
    card_scored = function(self, event)
      event.card.bonus_chips = event.card.bonus_chips + self.config.gain
      run.note(event.card, "Sharper!")
    end,
  },
}
