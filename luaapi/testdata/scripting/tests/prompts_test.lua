local test = require "hotdeck.test"
local bench = require "tests.bench"

local ready, run, with, DECLINE = bench.ready, bench.run, bench.with, bench.DECLINE
local card, listener, numbered = bench.card, bench.listener, bench.numbered
local gold, lore, rust = bench.gold, bench.lore, bench.rust
local rotate, flip, move, deal = bench.rotate, bench.flip, bench.move, bench.deal

local OPTIONAL = { is_optional_task = true }

test("65: declining drops one task, or with a cost or a block the whole script", function(t)
  local function after(script, answer)
    local p = run(t, script, {}, answer)
    return { face_up = p:card("A").face_up, gold = p:gold() }
  end
  local task = { flip(false, "self", OPTIONAL), gold(1) }
  local cost = { flip(false, "self", { is_optional_task = true, is_cost = true }), gold(1) }
  local block = { is_optional_board = true, board = { flip(false, "self"), gold(1) } }
  t:equal(after(task, "No"), { face_up = true, gold = 1 })
  t:equal(after(cost, "No"), { face_up = true, gold = 0 })
  t:equal(after(block, "No"), { face_up = true, gold = 0 })
  for _, script in ipairs { task, cost, block } do t:equal(after(script, "Yes"), { face_up = false, gold = 1 }) end
end)

test("66: a menu runs the entry that is picked, and opens only if the filters hold", function(t)
  local menu = {
    { label = "Mine", gold(1) },
    { label = "Mill", { name = "ask_integer", ask_int_min = 1, ask_int_max = 6 }, deal("retrieve_integer", "discard") },
  }
  local p = ready(t, { board = menu }, { deck = numbered(9) })
  t:equal(p:begin("A"):offered(), { "Mine", "Mill" })
  t:equal(p:answer("Mill"):offered(), { 1, 2, 3, 4, 5, 6 })
  t:equal({ p:answer(4):count("discard"), p:gold() }, { 4, 0 })
  t:equal(ready(t, { trigger = "another", board = menu }):begin("A").me:view().prompt, nil)
end)

test("a menu may be a map, may be dismissed, and lists what cannot be paid", function(t)
  local menu = { board = { Study = { gold(-1, { is_cost = true }), lore(1) }, Mine = { gold(1) } } }
  t:equal(ready(t, menu):begin("A"):offered(), { "Mine", "Study" })
  t:equal({ run(t, menu, {}, "Mine"):gold(), run(t, menu, {}, "Study"):lore(), run(t, menu, {}, DECLINE):gold() }, { 1, 0, 0 })
end)

test("is_optional_board asks on the board alone, also for the script of all states", function(t)
  local p = run(t, { is_optional_board = true, all = { gold(1) } }, {}, "No")
  t:equal({ p:gold(), p:use("A", "Yes"):gold(), p:move("A", "hand"):use("A"):gold() }, { 0, 1, 2 })
  t:equal(run(t, { is_optional = true, gold(1) }, {}, "No"):gold(), 0)
end)

test("a declined task does nothing, and a skipped one does not ask", function(t)
  local p = run(t, {
    gold(5, OPTIONAL), with({ name = "spawn_card", card_name = "imp" }, OPTIONAL), lore(1, with(OPTIONAL, { trigger = "another" })),
  }, {}, "No", "No")
  t:equal({ p:gold(), p:count("board"), p:lore() }, { 0, 1, 0 })
end)

test("an optional cost is offered once, and only if it can be paid", function(t)
  local keys = { is_optional_task = true, is_cost = true }
  t:equal(run(t, { rotate(90, "target", keys) }, {}, "A", "Yes"):card("A").rotation, 90)
  t:equal(run(t, { gold(-1, keys) }):paid(), false)
end)

local function selecting(t, size, keys)
  local task = move("discard", "tutor", with({ src_container = "hand", subject_count = "all", needs_selection = true, is_cost = true }, keys))
  return ready(t, { task }, { hand = numbered(size) }):begin("A")
end

test("a selection takes at least, exactly or at most so many", function(t)
  local picks = { { "1" }, { "1", "3" }, { "1", "2", "3" } }
  for kind, allowed in pairs { min = { false, true, true }, equal = { false, true, false }, max = { true, true, false } } do
    for i, pick in ipairs(picks) do
      local p = selecting(t, 4, { selection_type = kind, selection_count = 2 })
      t:equal(p.me:send("answer", pick) or false, allowed[i], kind .. " " .. i)
      t:equal(p:names("discard"), allowed[i] and pick or {})
    end
  end
end)

test("a selection with nothing to decide asks nothing", function(t)
  local function settled(size, kind, count)
    local p = selecting(t, size, { selection_type = kind, selection_count = count })
    t:equal(p.me:view().prompt, nil)
    return p:paid() and p:count("discard")
  end
  t:equal({ settled(1, "min", 2), settled(1, "equal", 2) }, { false, false }, "too few")
  t:equal({ settled(2, "equal", 0), settled(2, "max", 0) }, { false, false }, "a count of 0")
  t:equal({ settled(2, "min", 2), settled(2, "equal", 2) }, { 2, 2 }, "just enough")
  t:equal(settled(0, "max", 2), false, "no cards")
end)

test("only an optional selection can be declined", function(t)
  assert(not selecting(t, 2, { selection_count = 1 }).me:send("decline"))
  t:equal(selecting(t, 1, { selection_count = 1, selection_optional = true }):answer(DECLINE):paid(), false)
end)

test("selection_ignore_self leaves the owner out", function(t)
  local task = rust(1, "boardseek", { subject_count = "all", needs_selection = true, selection_count = 1, selection_ignore_self = true })
  t:equal(run(t, { task }, { board = { card "B" } }):each("board", "rust"), { 1, 0 })
end)

test("a display shows hidden cards only while it is open", function(t)
  local look = { name = "null_script", subject = "index", src_container = "deck", subject_count = 1, needs_selection = true, selection_type = "display" }
  local p = ready(t, { look }, { deck = numbered(2) }):begin("A")
  local function seen() return p.me:view():zone("deck"):map(function(c) return c.name or "?" end) end
  t:equal(seen(), { "1", "?" })
  p:answer({})
  t:equal(seen(), { "?", "?" })
end)

test("a selection sends its signals, and loses none", function(t)
  local p = run(t, { gold(1, { is_cost = true }), move("discard", "tutor", { src_container = "hand", needs_selection = true, selection_count = 1 }) }, {
    hand = numbered(2),
    board = { listener("gold", "counter_modified"), listener("opened", "selection_window_opened"), listener("selected", "card_selected") },
  }, { "2" })
  t:equal(p:notes(), { "gold", "opened", "selected" })
end)

test("ask_integer fails if its range is empty", function(t)
  t:equal(run(t, { { name = "ask_integer", ask_int_min = 1, ask_int_max = 0, is_cost = true } }):paid(), false)
end)
