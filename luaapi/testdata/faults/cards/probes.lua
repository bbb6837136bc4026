-- Cards that act on, and listen to, anything but themselves.
local tasks = require "tasks"

card { id = "scholar", scripts = { manual = { tasks.gain(3, "lore") } } }
card { id = "corrode", scripts = {
  manual = { { name = "mod_tokens", token_name = "rust", modification = 2, subject = "target", filter_exclude_self = true } },
} }
card { id = "prod", scripts = { manual = { { name = "execute_scripts", subject = "boardseek", filter_exclude_self = true } } } }
card { id = "banish", scripts = { manual = { { name = "destroy_card", subject = "boardseek", filter_exclude_self = true } } } }
card { id = "witness", text = "", scripts = { card_token_modified = function(_, event, game)
  table.insert(game.state.log, event.source.canonical_name)
end } }
