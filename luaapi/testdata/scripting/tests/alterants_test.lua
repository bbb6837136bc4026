local test = require "hotdeck.test"
local bench = require "tests.bench"

local start, run, with = bench.start, bench.run, bench.with
local card, actor, alterer = bench.card, bench.actor, bench.alterer
local gold, rust = bench.gold, bench.rust
local modify = bench.modify

local function altering(task, by, filters) return with({ filter_task = task, alteration = by }, filters or {}) end

local function gold_after(t, task, had, ...) return run(t, { task }, { gold = had, board = { alterer("B", ...) } }):gold() end

test("61: an alterant changes what a cost is", function(t)
  local function after(by)
    local p = run(t, { gold(-4, { is_cost = true }) }, { gold = 4, board = { alterer("B", altering("mod_counter", by)) } })
    return { p:paid(), p:gold() }
  end
  t:equal({ after(-1), after(3) }, { { false, 4 }, { true, 3 } })
end)

test("62: an alterant cannot change a sign, and keeps to its filters", function(t)
  t:equal(gold_after(t, gold(2), 8, altering("mod_counter", -6)), 8)
  t:equal(gold_after(t, gold(-2), 8, altering("mod_counter", 6)), 8)
  local gain = gold(2, { tags = { "Fire" } })
  t:equal(gold_after(t, gain, 8, altering("mod_counter", 5, { filter_counter_name = "gold", filter_tags = "Fire", trigger = "another" })), 15)
  t:equal(run(t, { gain }, { gold = 8, hand = { alterer("B", altering("mod_counter", 5)) } }):gold(), 10)
  for _, wrong in ipairs {
    { filter_task = "mod_tokens" }, { filter_counter_name = "lore" }, { filter_tags = "Ice" }, { filter_tags = "Scripted" }, { trigger = "self" },
    { filter_state_trigger = { { filter_properties = { type = "Beast" } } } },
  } do
    t:equal(gold_after(t, gain, 8, altering("mod_counter", 5, wrong)), 10, (next(wrong)))
  end
end)

test("63: tokens, new cards and properties are altered", function(t)
  local p = start(t, { board = {
    actor({ rust(1, "self"), { name = "spawn_card", card_name = "imp" }, modify({ cost = "+1" }, "self") }, { cost = 0 }),
    alterer("B", altering("mod_tokens", 2), altering("spawn_card", 2), altering("modify_properties", 2, { filter_count_difference = "increased" })),
    actor({ modify({ cost = "-1" }, "target") }, { name = "C" }),
  } }):use("A")
  t:equal({ p:card("A").rust, p:count("board") - 3, p:card("A").cost }, { 3, 3, 3 })
  t:equal(p:use("C", "A"):card("A").cost, 2)
end)

test("64: reads are altered by who is read, or who reads", function(t)
  local another = { trigger = "another" }
  local a = actor({ gold("per_counter", { per_counter = { counter_name = "lore" } }) }, { cost = 1, rust = 1 })
  local b = actor(a.scripts.manual, { name = "B", cost = 1, rust = 1 })
  a.scripts.alterants = { board = {
    altering("get_property", 2, with(another, { filter_property_name = "cost" })),
    altering("get_token", 2, with(another, { filter_token_name = "rust" })),
    altering("get_counter", 2, with(another, { filter_counter_name = "lore" })),
  } }
  local p = start(t, { lore = 1, board = { a, b } })
  t:equal({ p:each("board", "cost"), p:each("board", "rust") }, { { 1, 3 }, { 1, 3 } })
  t:equal({ p:use("A"):gold(), p:use("B"):gold() }, { 1, 1 + 3 })
end)

test("setting is not altered, and 0 may go either way", function(t)
  t:equal(gold_after(t, gold(2, { set_to_mod = true }), 8, altering("mod_counter", 5)), 2)
  t:equal({ gold_after(t, gold(0), 8, altering("mod_counter", 5)), gold_after(t, gold(0), 8, altering("mod_counter", -5)) }, { 13, 3 })
end)

test("a counted alteration adds to those before it", function(t)
  local counted = altering("mod_counter", "per_boardseek", { per_boardseek = { subject_count = "all" } })
  t:equal(gold_after(t, gold(1), 0, altering("mod_counter", 10), counted), 13)
end)

test("code can give an alteration", function(t)
  t:equal(run(t, { gold(1) }, { lore = 3, board = { card("B", { id = "patron" }) } }):gold(), 7)
  t:fails(function() gold_after(t, gold(1), 0, altering("mod_counter", "custom_script")) end, "must be given together")
end)

test("alterants set, add, multiply and limit, whatever their order", function(t)
  local function by(keys) return with({ value = "mod_counter" }, keys) end
  t:equal(gold_after(t, gold(1), 0, by { multiply = 3 }, by { add = 1 }, by { set = 4 }), 15)
  t:equal(gold_after(t, gold(1), 0, by { at_most = 5 }, by { at_least = 7 }), 5)
end)

test("the number of new cards is altered by their name or their id", function(t)
  for _, task in ipairs { { name = "spawn_card" }, { name = "spawn_card_to_container", dest_container = "board" } } do
    for name, want in pairs { Imp = 3, imp = 3, Urn = 1 } do
      local p = run(t, { with(task, { card_name = "imp" }) }, { board = { alterer("B", altering(task.name, 2, { filter_card_name = name })) } })
      t:equal(p:count("board") - 2, want, task.name .. " " .. name)
    end
  end
end)

test("filter_state_card is about the card that a task changes", function(t)
  local b = alterer("B", altering("mod_tokens", 2, { filter_state_card = { filter_is = "self" } }))
  t:equal(run(t, { rust(1, "boardseek", { subject_count = "all" }) }, { board = { b } }):each("board", "rust"), { 3, 1 })
end)

test("a bonus to a read of tokens is not kept", function(t)
  local p = run(t, { rust(1, "self") }, { board = { alterer("B", altering("get_token", 2)) } })
  t:equal({ p:card("A").rust, p:move("B", "discard"):card("A").rust }, { 3, 1 })
end)

test("a read follows each rotation, flip and change of property", function(t)
  local upright_beasts = { filter_property_name = "power", filter_state_trigger = { { filter_degrees = 0, filter_properties = { type = "Beast" } } } }
  local p = start(t, { board = { card("A", { type = "Beast" }), alterer("B", altering("get_property", 2, upright_beasts)) } })
  local function power_after(name, change) return p:edit(name, change):card("A").power end
  t:equal(p:card("A").power, 2)
  t:equal({ power_after("A", function(a) a:rotate(90) end), power_after("A", function(a) a:rotate(0) end) }, { 0, 2 })
  t:equal({ power_after("B", function(b) b:flip(false) end), power_after("B", function(b) b:flip(true) end) }, { 0, 2 })
  t:equal(power_after("A", function(a) a.type = "Relic" end), 0)
end)

test("an alterant may read what it alters, and cannot take it below 0", function(t)
  local strong = { filter_property_name = "power", filter_state_trigger = { { filter_properties = { power = 2 }, comparison = "ge" } } }
  local p = start(t, { board = { card("A", { power = 1 }), card("C", { power = 2 }), alterer("B", altering("get_property", -5, strong)) } })
  t:equal(p:each("board", "power"), { 1, 0, 0 })
end)

test("filter_per_counter sees temporary modifiers, but not alterants", function(t)
  local gated = gold(1, { filter_per_counter = { counter_name = "lore", filter_count = 2 } })
  t:equal(gold_after(t, gated, 0, altering("get_counter", 2)), 0)
  t:equal(run(t, { { name = "nested_script", nested_tasks = { gated }, temp_mod_counters = { lore = 2 } } }):gold(), 1)
end)
