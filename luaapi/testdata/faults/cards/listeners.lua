local tasks = require "tasks"
local gain = tasks.gain

local function on_change(id, counter, script)
  card { id = id, scripts = { counter_modified = { filter_counter_name = counter, board = script } } }
end

on_change("echo", "gold", { gain(1, "gold") })
on_change("taxman", "gold", { gain(1, "lore") })
on_change("leech", "life", { gain(-1, "life") })

for id, answer in pairs { giver = { "decreased", 1 }, taker = { "increased", -1 } } do
  card { id = id, scripts = { counter_modified = {
    filter_counter_name = "gold", filter_count_difference = answer[1], board = { gain(answer[2], "gold") },
  } } }
end

card { id = "spiral", scripts = { play = {
  { name = "execute_scripts", subject = "boardseek", filter_exclude_self = true },
  { name = "execute_scripts", subject = "self", exec_trigger = "play" },
} } }

card { id = "third", scripts = { counter_modified = { filter_count = 3, board = { gain(1, "life") } } } }
card { id = "greeter", scripts = { card_moved_to_board = { board = { gain(1, "lore") } } } }
card { id = "mourner", type = "creature", scripts = { card_destroyed = { trigger = "another", board = { gain(1, "gold") } } } }
card { id = "quake", scripts = { play = {
  { name = "destroy_card", subject = "boardseek", subject_count = "all", filter_state_seek = tasks.of_type "creature" },
} } }

card { id = "latecomer", scripts = { card_moved_to_pile = { board = { gain(1, "gold") } } } }
local swap = {
  tasks.discard { subject = "boardseek", filter_state_seek = tasks.of_type "creature" },
  { name = "move_card_to_board", subject = "index", src_container = "hand" },
}
card { id = "swap", scripts = { manual = swap } }
-- Here the signals wait until both tasks are done.
card { id = "costly_swap", scripts = { manual = { { name = "nested_script", nested_tasks = swap, is_cost = true } } } }

-- While it has power, each of these takes away the other's.
for id, rival in pairs { frost = "flame", flame = "frost" } do
  card { id = id, type = id, scripts = { alterants = { board = { {
    value = "get_property", filter_property_name = "power", set = 0,
    filter_state_trigger = tasks.of_type(rival), filter_state_self = { filter_properties = { power = 1 } },
  } } } } }
end

-- Each of these is awake only while the other is not.
for id, rival in pairs { sun = "moon", moon = "sun" } do
  card { id = id, scripts = { card_rotated = { awake = { gain(1, "lore") } } }, get_state_exec = function(self)
    local other = self.zone:find(rival)
    return other and other:get_state_exec() == "awake" and "asleep" or "awake"
  end }
end

card { id = "coin", scripts = { manual = { gain(1, "gold") } } }
card { id = "lurker", scripts = { counter_modified = { filter_counter_name = "gold", hand = { gain(1, "lore") } } } }
