local test = require "hotdeck.test"
local bench = require "tests.bench"

local start, ready, run, with, DECLINE = bench.start, bench.ready, bench.run, bench.with, bench.DECLINE
local card, actor, numbered = bench.card, bench.actor, bench.numbered
local gold, lore, rust, moss = bench.gold, bench.lore, bench.rust, bench.moss
local rotate, flip, modify, move, deal = bench.rotate, bench.flip, bench.modify, bench.move, bench.deal

local COST = { is_cost = true }

local function cost(task) return with(task, COST) end
local function pays(t, task, setup, ...) return run(t, { cost(task) }, setup, ...):paid() end

test("27: a card that is rotated already cannot pay by rotating", function(t)
  t:equal(run(t, { rotate(90, "self", COST), gold(1) }):use("A"):gold(), 1)
end)

test("28: a failed cost undoes the costs before it", function(t)
  local p = ready(t, { rotate(90, "target", COST), flip(false, "previous", COST), gold(1) }, { board = { card("B", { face_up = false }) } })
  local before = p.me:hash()
  assert(p:begin("A").me:send(p.me:view().actions[1]))
  t:equal({ p:card("B").rotation, p:gold(), p.me:hash() }, { 0, 0, before })
end)

test("29: tokens and counters pay only while there are enough", function(t)
  local p = start(t, { board = { actor({ rust(-3, "self", COST), lore(1) }, { rust = 5 }) } }):use("A"):use("A")
  t:equal({ p:card("A").rust, p:lore() }, { 2, 1 })
  p = run(t, { gold(-3, COST), lore(1) }, { gold = 5 }):use("A")
  t:equal({ p:gold(), p:lore() }, { 2, 1 })
  t:equal(run(t, { rust(3, "self", COST), gold(3, COST), lore(1) }):use("A"):lore(), 2)
end)

test("30: a property pays only if it changes, and stays at 0 or more", function(t)
  local function sets(properties) return pays(t, modify(properties, "target"), { board = { card("B", { type = "Beast", cost = 2 }) } }, "B") end
  t:equal({ sets { type = "Beast" }, sets { cost = "-9" }, sets { type = "Relic" } }, { false, false, true })
end)

test("31: a deck pays only while it has the cards", function(t)
  local to_board = { name = "move_card_to_board", subject = "index", src_container = "deck", subject_index = "top", subject_count = 6 }
  for _, task in ipairs { deal(6, "discard"), to_board } do
    local p = run(t, { cost(task), gold(1) }, { deck = numbered(10) }):use("A")
    t:equal({ p:gold(), p:count("deck") }, { 1, 4 })
  end
end)

test("32: a grid pays only if it has room or can grow", function(t)
  local function fill(grid) return { name = "move_card_to_board", grid_name = grid, subject = "index", src_container = "deck", subject_count = 2 } end
  local crowd = actor({ { name = "spawn_card", card_name = "imp", object_count = 3, grid_name = "row" } }, { name = "B" })
  local p = ready(t, { cost(fill "row") }, { deck = numbered(2), hand = { crowd } }):use("B"):use("A")
  t:equal({ p:paid(), p:count("deck") }, { false, 2 })
  p = run(t, { cost(fill "heap") }, { deck = numbered(2) })
  t:equal({ p:paid(), p:count("deck") }, { true, 0 })
end)

test("33: a skipped cost is waived, unless it fails on a skip", function(t)
  local skipped = gold(4, { is_cost = true, trigger = "another" })
  local p = run(t, { skipped, lore(2) })
  t:equal({ p:gold(), p:lore() }, { 0, 2 })
  p = run(t, { with(skipped, { fail_cost_on_skip = true }), lore(2) })
  t:equal({ p:gold(), p:lore() }, { 0, 0 })
end)

test("34: needs_subject asks for a subject, and not for a change", function(t)
  local function after(keys, answer)
    local p = run(t, { rust(-3, "target", keys), flip(false, "previous"), gold(1) }, { board = { card "B" } }, answer)
    return { face_up = p:card("B").face_up, gold = p:gold() }
  end
  t:equal(after({ needs_subject = true }, "B"), { face_up = false, gold = 1 })
  t:equal(after({ needs_subject = true }, DECLINE), { face_up = true, gold = 0 })
  t:equal(after({ needs_subject = true, is_cost = true }, "B"), { face_up = true, gold = 0 })
end)

test("35: no target is asked for after a failed cost", function(t)
  t:equal(run(t, { gold(-6, COST), flip(false, "target") }, { gold = 5 }):gold(), 5)
end)

test("36: a declined target stops the script only if it is a cost", function(t)
  t:equal(run(t, { flip(false, "target"), gold(-2, COST) }, { gold = 5 }, DECLINE):gold(), 3)
  t:equal(run(t, { flip(false, "target", COST), gold(-2, COST) }, { gold = 5 }, DECLINE):gold(), 5)
end)

test("only a change pays", function(t)
  local view = { name = "view_card", subject = "index", src_container = "deck" }
  t:equal(pays(t, rotate(45, "self")), false, "another angle")
  t:equal(pays(t, rotate(90, "target"), { hand = { card "B" } }, "B"), false, "off the board")
  t:equal(pays(t, flip(true, "self")), false, "face up already")
  t:equal(pays(t, { name = "view_card", subject = "self" }), false, "in plain sight")
  t:equal(pays(t, view, { deck = numbered(1) }), true, "hidden")
  t:equal(run(t, { view, cost(view) }, { deck = numbered(1) }):paid(), false, "viewed already")
  t:equal(pays(t, rust(0, "self")), false, "no tokens")
  t:equal(pays(t, gold(0)), true, "a free card")
  t:equal(pays(t, gold(2, { set_to_mod = true }), { gold = 2 }), false, "set as it is")
  t:equal(pays(t, modify({ cost = 1 }, "self")), false, "no such property")
  t:equal(pays(t, { name = "null_script" }), true, "null_script")
end)

test("every subject must be able to pay, and not just the last", function(t)
  local a = actor { rust(-1, "boardseek", { subject_count = "all", is_cost = true }) }
  local function all_pay(first)
    return start(t, { board = { card("B", { rust = first }), card("C", { rust = 1 }) }, hand = { a } }):use("A"):paid()
  end
  t:equal({ all_pay(0), all_pay(1) }, { false, true })
end)

test("two costs cannot share a coin or a card", function(t)
  t:equal(run(t, { gold(-2, COST), gold(-2, COST) }, { gold = 3 }):gold(), 3)
  local discard = move("discard", "tutor", { src_container = "hand", is_cost = true })
  t:equal(run(t, { discard, discard }, { hand = numbered(1) }):count("discard"), 0)
  t:equal(run(t, { discard, discard }, { hand = numbered(2) }):count("discard"), 2)
end)

test("any task can be a cost, and is undone if a later one fails", function(t)
  for _, task in ipairs {
    { name = "spawn_card", card_name = "imp" },
    { name = "spawn_card_to_container", card_name = "imp", dest_container = "hand" },
    { name = "shuffle_container", dest_container = "deck" },
    { name = "add_grid", grid_name = "row" },
    { name = "attach_to_card", subject = "boardseek" },
    { name = "host_card", subject = "boardseek" },
    { name = "view_card", subject = "index", src_container = "deck" },
    { name = "nested_script", nested_tasks = { lore(1) } },
  } do
    local setup = { deck = numbered(4), board = { card "B" } }
    t:equal(pays(t, task, setup), true, task.name)
    local p = ready(t, { cost(task), gold(-1, COST) }, setup)
    local before = p.me:hash()
    t:equal(p:use("A").me:hash(), before, task.name)
  end
end)

test("a number that is asked for must be paid", function(t)
  local script = {
    { name = "ask_integer", ask_int_min = 1, ask_int_max = 5 }, gold("retrieve_integer", { is_inverted = true, is_cost = true }), lore "retrieve_integer",
  }
  t:equal({ run(t, script, { gold = 3 }, 4):lore(), run(t, script, { gold = 3 }, 3):lore() }, { 0, 3 })
end)

test("else tasks run only in place of the rest", function(t)
  local p = run(t, { lore(10, { is_else = true }), gold(-1, COST), lore(1) }, { gold = 1 })
  t:equal({ p:lore(), p:use("A"):lore() }, { 1, 11 })
end)

test("abort_on_cost_failure asks nothing in vain", function(t)
  local script = { gold(-1, COST), rust(1, "target", { is_cost = true, abort_on_cost_failure = true }) }
  t:equal({ run(t, script):paid(), run(t, script, { gold = 1 }, "A"):paid() }, { false, true })
end)

test("a nested script has its own costs and else, and runs once", function(t)
  local nested = { name = "nested_script", nested_tasks = { gold(-1, COST), lore(1), lore(10, { is_else = true }) } }
  local p = run(t, { nested, rust(1, "self") })
  t:equal({ p:lore(), p:card("A").rust }, { 10, 1 })
  t:equal({ pays(t, nested), run(t, { cost(nested) }, { gold = 2 }):lore() }, { false, 1 })
end)

test("a nested script shares no number and no previous with the one around it", function(t)
  local p = run(t, {
    rust(3, "self", { store_integer = true }),
    { name = "nested_script", nested_tasks = { moss(1, "previous"), gold "retrieve_integer", gold(1, { store_integer = true }) } },
    lore "retrieve_integer",
  })
  t:equal({ p:card("A").moss, p:gold(), p:lore() }, { 0, 1, 3 })
end)

test("execute_scripts pays if its subject does, or was searched for", function(t)
  local setup = { board = { actor({ gold(-1, COST) }, { name = "B" }), card "C" } }
  local execute = { name = "execute_scripts", subject = "target" }
  t:equal(pays(t, execute, setup, "B"), false)
  t:equal(pays(t, execute, with(setup, { gold = 1 }), "B"), true)
  t:equal(pays(t, with(execute, { subject = "boardseek" }), setup), true)
  t:equal({ pays(t, execute, setup, "C"), pays(t, with(execute, { require_script = true }), setup, "C") }, { true, false })
end)

test("code fails a cost by returning false", function(t)
  local function gain(known) return start(t, { lore = known, board = { card("A", { id = "miser" }) } }):use("A"):gold() end
  t:equal({ gain(1), gain(2) }, { 0, 1 })
end)

test("an action lists only the cards that can pay, and checking changes nothing", function(t)
  local peek = { name = "view_card", subject = "index", src_container = "deck", is_cost = true }
  local p = start(t, { gold = 1, deck = numbered(1), hand = { actor { peek, gold(-1, COST) }, actor({ gold(-2, COST) }, { name = "B" }) } })
  local view = p.me:view()
  assert(view:can("play", view:zone("hand")[1]))
  assert(not view:can("play", view:zone("hand")[2]))
  t:equal({ p:gold(), p:card("1").viewed }, { 1, false })
end)
