local run = require "rules.run"

return joker {
  name = "Gold Leaf", family = "alters_cards", rarity = "uncommon", cost = 7, copyable = false,
  text = "Scoring face cards become Gilded",
  scripts = {
    hand_played = function(_, event)
      for _, card in ipairs(event.hand.scoring) do
        if card:is_face() and not card.debuffed then run.alter(card, { enhancement = "gold" }) end
      end
    end,
  },
}
