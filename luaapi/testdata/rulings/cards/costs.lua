local function gain(what, amount) return { name = "gain", what = what, amount = amount } end
local function pay(what, amount) return { name = "pay", what = what, amount = amount } end

card { id = "two_tolls", scripts = { manual = { pay("gold", 2), pay("gold", 2), gain("lore", 1) } } }

card { id = "wager", scripts = { manual = {
  { name = "ask_integer", ask_int_min = 1, ask_int_max = 6 },
  { name = "mod_counter", counter_name = "gold", modification = "retrieve_integer", is_inverted = true, is_cost = true },
  gain("lore", 1),
} } }

card { id = "study", scripts = { manual = { { name = "nested_script", is_cost = true, nested_tasks = { gain("lore", 1) } } } } }

card { id = "windfall", scripts = { manual = { { name = "gain", what = "gold", amount = 5, is_optional_task = true } } } }

card { id = "purge", scripts = { manual = {
  { name = "ask_integer", ask_int_min = 0, ask_int_max = 4 },
  { name = "discard", subject = "boardseek", subject_count = "retrieve_integer" },
} } }

card { id = "tuition", scripts = { manual = {
  pay("gold", 2), gain("lore", 1), { name = "gain", what = "lore", amount = 3, is_else = true },
} } }

local function offering(subject)
  local filter = subject == "target" and "filter_state_subject" or "filter_state_seek"
  return { name = "destroy_card", subject = subject, is_cost = true, [filter] = { filter_properties = { type = "creature" } } }
end
card { id = "rite", scripts = { play = { offering "boardseek", offering "boardseek", gain("lore", 1) } } }
card { id = "chosen_rite", scripts = { play = { offering "target", offering "target", gain("lore", 1) } } }

local turn_target = { name = "rotate_card", degrees = 90, subject = "target", src_container = "board", is_cost = true, abort_on_cost_failure = true }
card { id = "levy", scripts = { play = {
  pay("gold", 1), turn_target, gain("gold", 2), turn_target, gain("gold", 2), pay("gold", 4), gain("lore", 1),
} } }

card { id = "upsell", scripts = { manual = {
  pay("gold", 1),
  { name = "nested_script", nested_tasks = { pay("gold", 2), turn_target, gain("lore", 5) } },
  gain("lore", 1),
} } }

card { id = "pact", scripts = { play = {
  { name = "pay", what = "life", amount = 2, is_optional_task = true }, gain("lore", 1),
} } }

card { id = "glimpse", scripts = { play = {
  { name = "draw", is_cost = true }, { name = "gain", what = "gold", is_optional_task = true },
} } }
