-- What a script can listen to, in the order of a run. docs/poker-reference.md describes each.

local OF_ONE = { card = "object" }
local OF_HAND = { hand = "table" }
local OF_SCORE = { hand = "table", score = "table" }
local OF_CARD = { hand = "table", score = "table", card = "object" }
local OF_JOKER = { hand = "table", score = "table", joker = "object" }
local OF_PASSES = { card = "object", passes = "integer" }
local AFTER = { "start", "play", "discard" }

return {
  signal { id = "run_started" },
  signal { id = "offered" }, -- only to a boss or a tag, as it is drawn
  signal { id = "blinds_shown" },
  signal { id = "blind_skipped", text = "when you skip a blind" },
  signal { id = "tag_gained", fields = { tag = "object" } },

  signal { id = "round_started", text = "when a round starts", fields = { boss = "boolean" } },
  signal { id = "card_drawing", fields = { card = "object", after = AFTER, face_down = "boolean" } },
  signal { id = "cards_drawn", fields = { after = AFTER } },
  signal { id = "discarding", text = "for each discard", fields = { cards = "list of object" } },
  signal { id = "card_discarded", text = "for each discarded card", fields = OF_ONE },

  signal { id = "hand_played", text = "before a hand scores", fields = OF_HAND },
  signal { id = "count_passes", fields = { hand = "table", card = "object", passes = "integer" } },
  signal { id = "card_scored", text = "for each scored card", fields = OF_CARD },
  signal { id = "lucky_roll", text = "when a Charmed card pays", fields = OF_ONE },
  signal { id = "count_held_passes", fields = OF_PASSES },
  signal { id = "card_held", text = "for each card held in hand", fields = OF_CARD },
  signal { id = "before_joker", fields = OF_JOKER }, -- only to that joker's edition
  signal { id = "hand_scored", fields = OF_SCORE },
  signal { id = "joker_scored", text = "for each Joker", fields = OF_JOKER },
  signal { id = "after_joker", fields = OF_JOKER }, -- only to that joker's edition
  signal { id = "consumable_held", text = "for each consumable held", fields = OF_CARD },
  signal { id = "hand_totalled", fields = OF_SCORE },
  signal { id = "card_spent", fields = { hand = "table", card = "object" } },
  signal { id = "hand_finished", text = "after each hand", fields = OF_HAND },

  signal { id = "round_lost", fields = { saved = "boolean" } },
  signal { id = "card_kept", text = "if held at the end of the round", fields = OF_ONE },
  signal { id = "round_won", text = "at the end of the round", fields = { payout = "table", boss = "boolean" } },

  signal { id = "stocking", fields = { kind = "string", rarity = "string?", free = "boolean" } },
  signal { id = "stocked", fields = { card = "object", in_shop = "boolean", roll = "number" } },
  signal { id = "shop_opened", text = "when the shop opens" },
  signal { id = "bought", text = "when you buy a card", fields = OF_ONE },
  signal { id = "rerolled", text = "when you reroll the shop" },
  signal { id = "pack_filling", fields = { holds = "string", kind = "string", position = "integer", id = "string?" } },
  signal { id = "pack_opened", text = "when you open a pack", fields = { holds = "string" } },
  signal { id = "pack_skipped", text = "when you skip a pack" },
  signal { id = "shop_left", text = "when you leave the shop" },

  signal { id = "use", fields = { cards = "list of object" } }, -- only to a consumable, or to a voucher as it is had
  signal { id = "used", text = "when you use a consumable", fields = OF_ONE },
  signal { id = "sold", text = "when you sell a card", fields = OF_ONE },
  signal { id = "card_added", text = "for each card added to the deck", fields = OF_ONE },
  signal { id = "card_removed", text = "for each card destroyed", fields = OF_ONE },
}
