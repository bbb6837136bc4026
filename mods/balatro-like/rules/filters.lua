-- The conditions that a task or an alterant can have, as filter_ID.

local cards = require "rules.cards"

return {
  filter {
    id = "contains", text = "if the hand contains {value}", takes = "hand", needs = "hand",
    run = function(_, event, game, id) return event.hand.contains[game:definition(id, "hand").key] end,
  },
  filter {
    id = "hand", text = "if the hand is {value}", takes = "hand", needs = "hand",
    run = function(_, event, game, id) return event.hand.key == game:definition(id, "hand").key end,
  },
  filter {
    id = "suit", text = "of {value}", takes = cards.SUITS, needs = "card",
    run = function(_, event, _, suit) return event.card:has_suit(suit) end,
  },
  filter {
    id = "rank", text = "of rank {value}", takes = cards.RANK_KEYS, needs = "card",
    run = function(_, event, _, rank) return event.card:has_rank(rank) end,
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
    id = "boss", text = "against a boss", takes = "boolean", needs = "boss",
    run = function(_, event, _, wanted) return event.boss == wanted end,
  },
  filter {
    id = "after", text = "after a {value}", takes = { "start", "play", "discard" }, needs = "after",
    run = function(_, event, _, after) return event.after == after end,
  },
}
