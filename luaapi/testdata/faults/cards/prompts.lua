local tasks = require "tasks"

local discover = {
  name = "spawn_card_to_container", dest_container = "hand", selection_choices_amount = 3,
  card_filters = { { property = "power", value = 1 } },
}

card { id = "extort", scripts = { play = { tasks.discard_from_hand { seat = "opponent" } } } }
card { id = "tithe", scripts = { play = { tasks.discard_from_hand { seat = "each_opponent" }, { name = "draw" } } } }
card { id = "afterthought", scripts = { play = {
  { name = "destroy_card", subject = "self" },
  tasks.discard { subject = "previous", needs_selection = true },
  tasks.gain(1, "lore"),
} } }
card { id = "haggle", scripts = { play = { { name = "null_script", subject = "target", needs_subject = true } } } }
card { id = "twice", scripts = { play = { discover, discover } } }

card { id = "careful", text = "", scripts = { manual = function(self, _, game)
  local answered, number = pcall(game.ask, game, self.seat, "How many?", { 1, 2, 3 })
  table.insert(game.state.log, { answered, number })
end } }

-- Does to the cards of its own hand all that can be done without showing them.
card { id = "fidget", scripts = { manual = {
  { name = "mod_tokens", token_name = "rust", subject = "target", src_container = "hand", src_seat = "you" },
  { name = "modify_properties", subject = "previous", set_properties = { power = "+1" } },
  { name = "shuffle_container", dest_container = "hand" },
  tasks.discard_from_hand { dest_container = "deck" },
  { name = "draw" },
  { name = "null_script", seat = "opponent", subject = "target", src_container = "hand", src_seat = "opponent" },
} } }
