-- The conditions that a task or an alterant can have, as filter_ID.

local cards = require "rules.cards"

--- A filter that holds while a count of the round's stands at a number.
local function turn_filter(id, text, count, number)
  return filter {
    id = id, text = text, takes = "boolean",
    run = function(_, _, game, wanted) return (game.state[count] == number) == wanted end,
  }
end

--- A card's state may name the hand type of an add-on that is gone, which no hand then is.
local function key_of_hand(game, id)
  local type = game:definition(id, "hand")
  return type and type.key or id
end

return {
  filter {
    id = "contains", text = "if the hand contains any {value}", takes = "hand", needs = "hand",
    run = function(_, event, game, id) return event.hand.contains[key_of_hand(game, id)] end,
  },
  filter {
    id = "hand", text = "if the hand's type is {value}", takes = "hand", needs = "hand",
    run = function(_, event, game, id) return event.hand.key == key_of_hand(game, id) end,
  },
  filter {
    id = "suit", text = "that is a {value}", takes = cards.SUITS, needs = "card",
    run = function(_, event, _, suit) return event.card:has_suit(suit) end,
  },
  filter {
    id = "rank", text = "of rank {value}", takes = cards.RANK_KEYS, needs = "card",
    run = function(_, event, _, rank) return event.card:has_rank(rank) end,
  },
  filter {
    id = "ranks", text = "of certain ranks", takes = "list of string", needs = "card",
    run = function(_, event, _, ranks)
      for i = 1, #ranks do
        if event.card:has_rank(ranks[i]) then return true end
      end
      return false
    end,
  },
  filter {
    id = "face", text = "that is a face card", takes = "boolean", needs = "card",
    run = function(_, event, _, wanted) return event.card:is_face() == wanted end,
  },
  filter {
    id = "enhancement", text = "that is {value}", takes = "enhancement", needs = "card",
    run = function(_, event, game, id) return event.card:trait("enhancement") == game:definition(id, "enhancement") end,
  },
  filter {
    id = "kind", text = "if it is a {value}",
    takes = { "joker", "tarot", "planet", "spectral", "card", "pack", "voucher" },
    run = function(_, event, _, kind) return (event.kind or event.card and event.card.kind) == kind end,
  },
  filter {
    id = "cards", text = "if it has exactly {value} card(s)", takes = "integer",
    run = function(_, event, _, count) return #(event.hand and event.hand.played or event.cards or {}) == count end,
  },
  turn_filter("first_hand", "on the first hand of a round", "hands_played", 1),
  turn_filter("last_hand", "on the last hand of a round", "hands", 0),
  turn_filter("first_discard", "on the first discard of a round", "discards_made", 1),
  filter {
    id = "boss", text = "against a boss", takes = "boolean", needs = "boss",
    run = function(_, event, _, wanted) return event.boss == wanted end,
  },
  filter {
    id = "after", text = "after a {value}", takes = { "start", "play", "discard" }, needs = "after",
    run = function(_, event, _, after) return event.after == after end,
  },
}
