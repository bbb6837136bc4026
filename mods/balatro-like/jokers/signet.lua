local run = require "rules.run"

return joker {
  name = "Signet", family = "alters_cards", rarity = "uncommon", cost = 6, copyable = false,
  text = "Once a round, puts a random stamp on the first scoring card that has none",
  state = { round = 0 }, -- the last in which it stamped a card
  scripts = {
    hand_played = function(self, event, game)
      local card = event.hand.scoring:find(function(scoring) return not scoring:trait("seal") end)
      if not card or self.state.round == game.state.round then return end
      local stamp = game:random("signet"):pick(game:definitions("seal"))
      if not stamp then return end
      self.state.round, card.seal = game.state.round, stamp.key
      run.note(card, "{stamp}", { stamp = stamp:describe() })
    end,
  },
}
