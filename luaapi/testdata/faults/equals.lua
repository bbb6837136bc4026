-- The scripts of each thing that is to be equal to a card.
local tasks = require "tasks"

return {
  card_rotated = { board = { tasks.gain(1, "gold") } },
  card_token_modified = { trigger = "self", board = { tasks.gain(1, "life") } },
  alterants = { board = { { value = "mod_counter", filter_counter_name = "lore", multiply = 2 } } },
  manual = { board = { tasks.pay(1, "life"), { name = "mod_tokens", token_name = "rust", subject = "self" } } },
}
