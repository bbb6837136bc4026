local test = require "hotdeck.test"
local bench = require "tests.bench"

local start, ready, run, with = bench.start, bench.ready, bench.run, bench.with
local card, actor, numbered = bench.card, bench.actor, bench.numbered
local gold, rust, moss = bench.gold, bench.rust, bench.moss
local rotate, flip, move, deal = bench.rotate, bench.flip, bench.move, bench.deal

local BEAST = { { filter_properties = { type = "Beast" } } }
local RELIC = { { filter_properties = { type = "Relic" } } }

local function beast(name, keys) return card(name, with({ type = "Beast" }, keys or {})) end

--- Cards A, B and C in the hand, which each run a task with one of these subject counts.
local function three_counts(task, ...)
  local function counting(name, count) return actor({ with(task, { subject_count = count }) }, { name = name }) end
  local a, b, c = ...
  return { counting("A", a), counting("B", b), counting("C", c) }
end

test("19: each target is picked in its turn", function(t)
  local p = ready(t, { rotate(180, "target"), rotate(90, "target") }, { board = { card "B" } })
  t:equal(p:begin("A"):answer("B"):card("B").rotation, 180)
  t:equal(p:answer("B"):card("B").rotation, 90)
end)

test("20: boardseek takes one, so many or all", function(t)
  local p = start(t, { board = numbered(6), hand = three_counts(move("discard", "boardseek"), nil, 3, "all") })
  t:equal({ p:use("A"):count("discard"), p:use("B"):count("discard"), p:use("C"):count("discard") }, { 1, 4, 6 })
end)

test("21: tutor takes only what fits", function(t)
  local deck = numbered(10)
  for _, i in ipairs { 2, 5, 6, 9 } do deck[i].type = "Beast" end
  local task = move("discard", "tutor", { src_container = "deck", filter_state_tutor = BEAST })
  local p = start(t, { deck = deck, hand = three_counts(task, nil, 2, "all") })
  t:equal(p:use("A"):names("discard"), { "2" })
  t:equal(p:use("B"):names("discard"), { "2", "5", "6" })
  t:equal(p:use("C"):names("discard"), { "2", "5", "6", "9" })
end)

local function indexed(t, size, keys)
  return run(t, { move("discard", "index", with({ src_container = "deck" }, keys)) }, { deck = numbered(size) }):names("discard")
end

test("22: index walks in from an end, and starts at the bottom", function(t)
  t:equal(indexed(t, 10, { subject_index = "top", subject_count = 3 }), { "10", "9", "8" })
  t:equal(indexed(t, 10, { subject_index = "bottom", subject_count = 3 }), { "1", "2", "3" })
  t:equal(indexed(t, 10, {}), { "1" })
end)

test("23: a cost needs all its cards, and any other task takes what there is", function(t)
  t:equal(run(t, { deal(20, "discard", { is_cost = true }) }, { deck = numbered(8) }):count("discard"), 0)
  t:equal(run(t, { deal(20, "discard") }, { deck = numbered(8) }):count("discard"), 8)
end)

test("24: previous is all that the last task found", function(t)
  local p = run(t, { rotate(90, "boardseek", { subject_count = 2, filter_state_seek = BEAST }), flip(false, "previous") },
    { board = { beast "B", card "C", beast "D" } })
  t:equal(p:each("board", "rotation"), { 90, 0, 90, 0 })
  t:equal(p:each("board", "face_up"), { false, true, false, true })
end)

test("25: tasks can branch on what was picked", function(t)
  local p = ready(t, {
    rotate(90, "target", { is_cost = true }),
    gold(1, { subject = "previous", filter_state_subject = BEAST }),
    gold(4, { subject = "previous", filter_state_subject = RELIC }),
  }, { board = { beast "B", card("C", { type = "Relic" }) } })
  t:equal({ p:use("A", "C"):gold(), p:use("A", "B"):gold() }, { 4, 5 })
end)

test("26: previous looks ahead to a cost's target, as it is before the cost", function(t)
  local p = ready(t, {
    gold(2, { subject = "previous", filter_state_subject = { { filter_parent = "hand" } } }),
    move("discard", "target", { is_cost = true }),
  }, { hand = { card "B" }, board = { card "C" } })
  t:equal({ p:use("A", "B"):gold(), p:use("A", "C"):gold(), p:names("discard") }, { 2, 2, { "B", "C" } })
end)

test("index walks down from a position, and never past an end", function(t)
  t:equal(indexed(t, 5, { subject_index = 4, subject_count = 2 }), { "4", "3" })
  t:equal(indexed(t, 5, { subject_index = 2, subject_count = "all" }), { "2", "1" })
  t:equal(indexed(t, 3, { subject_index = "top", subject_count = "all" }), { "3", "2", "1" })
  t:equal(indexed(t, 3, { subject_index = "bottom", subject_count = 4 }), { "1", "2", "3" })
  t:equal(indexed(t, 3, { subject_index = 9 }), {})
  t:equal(indexed(t, 0, { subject_index = "random" }), {})
  t:equal(#indexed(t, 5, { subject_index = "random" }), 1)
end)

local function sought(t, keys)
  local board = { card("B", { power = 5, rust = 1 }), card("C", { power = 2, rust = 3 }), card("D", { power = 7, rust = 2 }) }
  return start(t, { board = board, hand = { actor { move("discard", "boardseek", keys) } } }):use("A"):names("discard")
end

test("too few are no subject, unless up_to allows them", function(t)
  t:equal(sought(t, { subject_count = 4 }), {})
  t:equal(sought(t, { subject_count = 4, up_to = true }), { "B", "C", "D" })
  local tutor = move("hand", "tutor", { src_container = "deck", subject_count = 3, up_to = true, is_cost = true })
  t:equal({ run(t, { tutor }, { deck = numbered(2) }):count("hand"), run(t, { tutor }):paid() }, { 2, false })
end)

test("a count of 0 or less finds nothing", function(t)
  t:equal({ sought(t, { subject_count = 0 }), sought(t, { subject_count = -1 }) }, { {}, {} })
end)

test("all of none is a valid subject", function(t)
  t:equal(run(t, { move("discard", "boardseek", { subject_count = "all", filter_state_seek = BEAST, is_cost = true }) }):paid(), true)
end)

test("sorting comes before counting", function(t)
  t:equal(sought(t, { subject_count = 2, sort_by = "property", sort_name = "power" }), { "C", "B" })
  t:equal(sought(t, { sort_by = "property", sort_name = "power", sort_descending = true }), { "D" })
  t:equal(sought(t, { subject_count = 2, sort_by = "token", sort_name = "rust" }), { "B", "D" })
  t:equal(sought(t, { sort_by = "node_index", sort_descending = true }), { "D" })
end)

test("a random search can find any card", function(t)
  local seen = {}
  for seed = 1, 20 do
    local p = run(t, { move("hand", "tutor", { src_container = "deck", sort_by = "random" }) }, { deck = numbered(3), seed = seed })
    seen[tonumber(p:names("hand")[1])] = true
  end
  t:equal(seen, { true, true, true })
end)

test("filter_exclude_self leaves the owner out", function(t)
  local others = { subject_count = "all", filter_exclude_self = true }
  t:equal(run(t, { move("hand", "boardseek", others) }, { board = { card "B" } }):names("hand"), { "B" })
  t:equal(run(t, { move("hand", "tutor", with(others, { src_container = "board" })) }, { board = { card "B" } }):names("hand"), { "B" })
  t:equal(ready(t, { rust(1, "target", { filter_exclude_self = true }) }, { board = { card "B" } }):begin("A"):offered(), { "B" })
end)

test("a search may span several zones", function(t)
  local p = run(t, { move("hand", "tutor", { src_container = { "discard", "deck" }, subject_count = "all" }) },
    { discard = { card "B" }, deck = { card "C" } })
  t:equal(p:names("hand"), { "B", "C" })
end)

test("self must fit its filter, and the trigger of a manual script is its owner", function(t)
  local p = run(t, { rust(1, "self", { filter_state_subject = BEAST }), moss(1, "trigger") })
  t:equal({ p:card("A").rust, p:card("A").moss }, { 0, 1 })
end)

test("previous must all fit, unless each is filtered", function(t)
  local p = run(t, {
    { name = "null_script", subject = "boardseek", subject_count = "all" },
    rust(1, "previous", { filter_state_subject = BEAST }),
    moss(1, "previous", { filter_state_subject = BEAST, filter_each_previous_subject = true }),
  }, { board = { beast "B" } })
  t:equal({ p:each("board", "rust"), p:each("board", "moss") }, { { 0, 0 }, { 1, 0 } })
end)

test("a task that runs replaces previous, unless it protects it", function(t)
  local function rust_after(between, ...)
    return run(t, { { name = "null_script", subject = "self" }, between, rust(1, "previous") }, {}, ...):card("A").rust
  end
  t:equal(rust_after(gold(1)), 0)
  t:equal(rust_after({ name = "ask_integer", ask_int_min = 1, ask_int_max = 2 }, 1), 0)
  t:equal(rust_after(gold(1, { protect_previous = true })), 1)
  t:equal(rust_after(gold(1, { trigger = "another" })), 1, "skipped")
  t:equal(rust_after(moss(1, "boardseek", { subject_count = 9 })), 1, "invalid")
  t:equal(start(t, { board = { card("A", { id = "meddler" }), card "B" } }):use("A", "B"):each("board", "rust"), { 0, 1 }, "custom")
end)

test("a last task with no previous does nothing", function(t)
  t:equal(run(t, { rust(1, "previous") }):card("A").rust, 0)
end)

test("host and attachments are subjects", function(t)
  local p = run(t, { { name = "attach_to_card", subject = "target" }, rust(1, "host") },
    { board = { actor({ moss(2, "attachments") }, { name = "B" }) } }, "B"):use("B")
  t:equal({ p:each("board", "rust"), p:each("board", "moss") }, { { 1, 0 }, { 0, 2 } })
end)
