-- What a script can listen to, in the order of a round. docs/jokers.md describes each.

local OF_HAND = { hand = "table" }
local OF_SCORE = { hand = "table", score = "table" }
local OF_CARD = { hand = "table", score = "table", card = "object" }
local OF_JOKER = { hand = "table", score = "table", joker = "object" }
local OF_PASSES = { card = "object", passes = "integer" }

return {
  signal { id = "round_started", text = "when a round starts" },
  signal { id = "card_discarded", text = "for each discarded card", fields = { card = "object" } },

  signal { id = "hand_played", text = "before a hand scores", fields = OF_HAND },
  signal { id = "count_passes", fields = OF_PASSES },
  signal { id = "card_scored", text = "for each scored card", fields = OF_CARD },
  signal { id = "count_held_passes", fields = OF_PASSES },
  signal { id = "card_held", text = "for each card held in hand", fields = OF_CARD },
  signal { id = "before_joker", fields = OF_JOKER }, -- only to that joker's edition
  signal { id = "hand_scored", fields = OF_SCORE },
  signal { id = "joker_scored", text = "for each Joker", fields = OF_JOKER },
  signal { id = "after_joker", fields = OF_JOKER }, -- only to that joker's edition
  signal { id = "card_spent", fields = { card = "object" } }, -- once for each scoring card, after the score
  signal { id = "cards_destroyed", text = "when cards are destroyed", fields = { cards = "list of object" } },
  signal { id = "hand_finished", text = "after each hand", fields = OF_HAND },

  signal { id = "card_kept", text = "if held at the end of the round", fields = { card = "object" } },
  signal { id = "round_won", text = "at the end of the round", fields = { payout = "table" } },

  signal { id = "bought", text = "when you buy a card", fields = { card = "object" } },
  signal { id = "sold", text = "when you sell a card", fields = { card = "object" } },
  signal { id = "rerolled", text = "when you reroll the shop" },
  signal { id = "use" }, -- only to the consumable
  signal { id = "used", text = "when you use a consumable", fields = { card = "object" } },
}
