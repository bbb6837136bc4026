local test = require "hotdeck.test"
local bench = require "tests.bench"

local start, run, with = bench.start, bench.run, bench.with
local card, actor, numbered = bench.card, bench.actor, bench.numbered
local gold, lore, rust, moss = bench.gold, bench.lore, bench.rust, bench.moss
local modify, deal = bench.modify, bench.deal

local BEAST = { { filter_properties = { type = "Beast" } } }
local LORE = { counter_name = "lore" }
local ASK = { name = "ask_integer", ask_int_min = 0, ask_int_max = 9 }

test("53: a count can say how many cards to draw", function(t)
  local function drawn(count, definition)
    local a = actor({ deal(count, "hand", { [count] = definition }) }, { rust = 4, cost = 2 })
    return start(t, { lore = 3, deck = numbered(9), board = { a, card("B", { type = "Beast" }) } }):use("A"):count("hand")
  end
  t:equal(drawn("per_token", { subject = "self", token_name = "rust" }), 4)
  t:equal(drawn("per_property", { subject = "self", property_name = "cost" }), 2)
  t:equal(drawn("per_counter", LORE), 3)
  t:equal(drawn("per_boardseek", { subject = "boardseek", subject_count = "all", filter_state_seek = BEAST }), 1)
end)

test("54: a pile is counted by cards, or by names", function(t)
  local deck = {}
  for i = 1, 9 do deck[i] = card("kind " .. i % 3) end
  local function counted(unique)
    local definition = { subject = "tutor", src_container = "deck", subject_count = "all", count_unique = unique }
    return run(t, { rust("per_tutor", "self", { per_tutor = definition }) }, { deck = deck }):card("A").rust
  end
  t:equal({ counted(false), counted(true) }, { 9, 3 })
end)

test("55: a count can be negated, set or added", function(t)
  local p = start(t, { lore = 4, gold = 9, board = { actor({
    gold("per_counter", { per_counter = with(LORE, { is_inverted = true }) }),
    modify({ power = "per_counter", cost = "+per_counter" }, "self", { per_counter = LORE }),
  }, { power = 1, cost = 1 }) } }):use("A")
  t:equal({ p:gold(), p:card("A").power, p:card("A").cost }, { 5, 4, 5 })
end)

test("56: original_previous counts on the subjects of the task before", function(t)
  local function grown(original)
    local definition = { subject = "previous", token_name = "rust", original_previous = original }
    return run(t, { rust(6, "target"), moss("per_token", "self", { per_token = definition }) }, { board = { card "B" } }, "B"):card("A").moss
  end
  t:equal({ grown(true), grown(false) }, { 6, 0 })
end)

test("57: a stored change is retrieved, inverted and then adjusted", function(t)
  local function after(keys)
    return run(t, { lore(6, { set_to_mod = true, store_integer = true }), gold("retrieve_integer", keys) }, { lore = 2, gold = 10 }):gold()
  end
  t:equal({ after {}, after { adjust_retrieved_integer = 1 }, after { adjust_retrieved_integer = 1, is_inverted = true } }, { 14, 15, 7 })
end)

test("58: the changes to tokens are stored as a sum", function(t)
  local p = start(t, {
    deck = numbered(9), board = { card("B", { rust = 1 }), card("C", { rust = 6 }) },
    hand = { actor { rust(5, "boardseek", { subject_count = "all", set_to_mod = true, store_integer = true }), deal("retrieve_integer", "discard") } },
  })
  t:equal(p:use("A"):count("discard"), 3)
end)

test("59: a temporary modifier lasts for one task", function(t)
  local function drawn(count, definition, key, name)
    local function execute(who, by) return actor({ { name = "execute_scripts", subject = "target", [key] = { [name] = by } } }, { name = who }) end
    local b = actor({ hand = { deal(count, "discard", { [count] = definition }) } }, { name = "B", cost = 2 })
    local p = start(t, { lore = 2, deck = numbered(9), hand = { b }, board = { execute("more", 3), execute("less", -9) } })
    return { p:use("more", "B"):count("discard"), p:use("less", "B"):count("discard"), p:use("B"):count("discard") }
  end
  t:equal(drawn("per_property", { subject = "self", property_name = "cost" }, "temp_mod_properties", "cost"), { 5, 5 + 0, 5 + 2 })
  t:equal(drawn("per_counter", LORE, "temp_mod_counters", "lore"), { 5, 5 + 0, 5 + 2 })
end)

test("60: execute_scripts keeps to a state and a trigger", function(t)
  local function gain(keys)
    local b = actor({ board = { gold(1) }, hand = { gold(10) } }, { name = "B" })
    return run(t, { with({ name = "execute_scripts", subject = "target" }, keys) }, { board = { b } }, "B"):gold()
  end
  t:equal({ gain { require_exec_state = "hand" }, gain { exec_trigger = "bell" }, gain {}, gain { require_exec_state = "board" } }, { 0, 0, 1, 1 })
end)

test("an executed script has the executor as its trigger", function(t)
  local b = actor({ rust(1, "trigger") }, { name = "B" })
  t:equal(run(t, { { name = "execute_scripts", subject = "target" } }, { board = { b } }, "B"):each("board", "rust"), { 0, 1 })
end)

test("a count is negated, added to, divided toward zero and multiplied, in that order", function(t)
  local function change(keys) return run(t, { gold("per_counter", { per_counter = with(LORE, keys) }) }, { lore = 7, gold = 50 }):gold() - 50 end
  t:equal(change { modifier = 2, divider = 2, multiplier = 3 }, 12)
  t:equal(change { is_inverted = true, modifier = 2, divider = 2, multiplier = 3 }, -6)
end)

test("tokens and properties are summed over the subjects, less any text", function(t)
  local all = { subject = "boardseek", subject_count = "all" }
  local p = run(t, {
    gold("per_token", { per_token = with(all, { token_name = "rust" }) }),
    lore("per_property", { per_property = with(all, { property_name = "cost" }) }),
  }, { board = { card("B", { rust = 2, cost = 1 }), card("C", { rust = 3, cost = "X" }), card("D", { cost = 3 }) } })
  t:equal({ p:gold(), p:lore() }, { 5, 4 })
end)

test("a count is taken once for all the subjects", function(t)
  local definition = { subject = "previous", token_name = "rust" }
  local p = run(t, { rust("per_token", "boardseek", { subject_count = "all", per_token = definition }) }, { board = { card("B", { rust = 2 }) } })
  t:equal(p:each("board", "rust"), { 4, 2 })
end)

test("object_count may be a count or the stored number", function(t)
  t:equal(run(t, { { name = "spawn_card", card_name = "imp", object_count = "per_counter", per_counter = LORE } }, { lore = 2 }):count("board"), 3)
  t:equal(run(t, { ASK, { name = "spawn_card", card_name = "imp", object_count = "retrieve_integer" } }, {}, 3):count("board"), 4)
end)

test("the stored number is what really happened", function(t)
  local function stored(task, setup)
    return run(t, { with(task, { store_integer = true }), lore "retrieve_integer" }, with(setup, { lore = 10 })):lore() - 10
  end
  t:equal(stored(gold(-5), { gold = 2 }), -2)
  t:equal(stored(deal(5, "hand"), { deck = numbered(3) }), 3)
  t:equal(stored(rust(2, "boardseek", { subject_count = "all" }), { board = numbered(2) }), 6)
  t:equal(stored(gold(-2, { is_cost = true }), { gold = 2 }), -2)
end)

test("a position and a number of subjects are not adjusted", function(t)
  local task = deal("retrieve_integer", "hand", { subject_index = "retrieve_integer", adjust_retrieved_integer = 1 })
  t:equal(run(t, { ASK, task }, { deck = numbered(5) }, 2):names("hand"), { "2", "1" })
end)

test("temporary modifiers add up, may be the stored number, and cannot pay", function(t)
  local inner = gold("per_counter", { per_counter = LORE, temp_mod_counters = { lore = 1 } })
  local p = run(t, { ASK, { name = "nested_script", nested_tasks = { inner }, temp_mod_counters = { lore = "retrieve_integer" } } }, { lore = 2 }, 4)
  t:equal({ p:gold(), p:lore() }, { 7, 2 })
  t:equal(run(t, { gold(-2, { is_cost = true, temp_mod_counters = { gold = 5 } }) }):paid(), false)
end)

test("an amount may read a field, with a sign", function(t)
  t:equal(start(t, { gold = 5, board = { actor({ gold "-$cost" }, { id = "wolf" }) } }):use("A"):gold(), 2)
end)
