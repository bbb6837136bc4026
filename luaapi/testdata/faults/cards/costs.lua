local tasks = require "tasks"
local gain, pay = tasks.gain, tasks.pay

local function usable(id, script) card { id = id, scripts = { manual = { board = script } } } end
local function playable(id, script) card { id = id, scripts = { play = script } } end
local function ask(least, most) return { name = "ask_integer", ask_int_min = least, ask_int_max = most } end
local function sacrifice(subject, filter_key)
  return tasks.discard { subject = subject, [filter_key] = tasks.of_type "creature", is_cost = true }
end

usable("double_toll", { pay(2, "gold"), pay(2, "gold"), gain(1, "lore") })
usable("bidder", { ask(1, 6), pay("retrieve_integer", "gold"), gain(1, "lore") })
usable("nest", { { name = "nested_script", is_cost = true, nested_tasks = { gain(1, "lore") } } })
usable("windfall", { gain(5, "gold", { is_optional_task = true }) })
usable("sweeper", { ask(0, 4), tasks.discard { subject = "boardseek", subject_count = "retrieve_integer" } })
usable("beggar", { pay(2, "gold"), gain(1, "lore"), gain(3, "lore", { is_else = true }) })
usable("peek", { { name = "draw", is_cost = true }, ask(1, 2), pay("retrieve_integer", "life") })

playable("feast", { sacrifice("boardseek", "filter_state_seek"), sacrifice("boardseek", "filter_state_seek"), gain(1, "lore") })
playable("banquet", { sacrifice("target", "filter_state_subject"), sacrifice("target", "filter_state_subject"), gain(1, "lore") })
playable("pact", { pay(2, "life", { is_optional_task = true }), gain(1, "lore") })

-- Costs 5, in gold and then in life, and asks how much of each.
playable("instalments", { ask(0, 1), pay("retrieve_integer", "gold"), ask(4, 5), pay("retrieve_integer", "life"), gain(1, "lore") })

-- The inner cost is 1 gold, and then 1 more.
playable("upsell", {
  pay(1, "gold"),
  { name = "nested_script", nested_tasks = { pay(1, "gold"), pay(1, "gold", { is_optional_task = true }), gain(10, "lore") } },
  gain(1, "lore"),
})

-- Asks every kind of question.
playable("ritual", { { label = "Wait", gain(1, "life") }, { label = "Begin",
  pay(1, "gold"),
  { name = "mod_tokens", token_name = "rust", subject = "target", src_container = "board" },
  ask(1, 3),
  tasks.discard_from_hand(),
  gain("retrieve_integer", "lore", { is_optional_task = true }),
} })
