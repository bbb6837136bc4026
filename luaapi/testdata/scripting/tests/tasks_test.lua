local test = require "hotdeck.test"
local bench = require "tests.bench"

local start, ready, run, with = bench.start, bench.ready, bench.run, bench.with
local card, actor, listener, numbered = bench.card, bench.actor, bench.listener, bench.numbered
local gold, lore, rust, moss = bench.gold, bench.lore, bench.rust, bench.moss
local rotate, flip, modify, move = bench.rotate, bench.flip, bench.modify, bench.move

test("1: a script runs only in its state", function(t)
  local p = run(t, { hand = { gold(2) } })
  t:equal(p:gold(), 0)
  t:equal(p:move("A", "hand"):use("A"):gold(), 2)
end)

test("2: a card in a pile can put itself into play", function(t)
  local p = start(t, { deck = { actor { pile = { { name = "move_card_to_board", subject = "self" } } } } })
  t:equal(p:use("A"):card("A").zone, "board")
end)

test("3: a card rotates itself", function(t)
  local p = ready(t, { rotate(270, "self") })
  t:equal(p:card("A").rotation, 0)
  t:equal(p:use("A"):card("A").rotation, 270)
end)

test("4: a target is turned down, and up again", function(t)
  local p = ready(t, { flip(false, "target"), flip(true, "target") }, { board = { card "B" } })
  t:equal(p:begin("A"):answer("B"):card("B").face_up, false)
  assert(p.me:send(p.me:view().actions[1])) -- it has no name while it is face down
  t:equal(p:card("B").face_up, true)
end)

test("5: a viewed card stays face down", function(t)
  local p = run(t, { { name = "view_card", subject = "index", src_container = "deck", subject_index = "top" } }, { deck = numbered(2) })
  t:equal(p:each("deck", "viewed"), { false, true })
  t:equal(p:card("2").face_up, false)
  t:equal(p.me:view():zone("deck")[2].name, "2")
end)

test("6: dest_index places a card inside a pile", function(t)
  local p = run(t, { move("deck", "self", { dest_index = 5 }) }, { deck = numbered(9) })
  t:equal({ p:card("A").position, p:count("deck") }, { 5, 10 })
end)

test("7: cards that enter a grid take a slot each", function(t)
  local p = run(t, {
    { name = "move_card_to_board", grid_name = "row", subject = "index", src_container = "deck", subject_index = "bottom", subject_count = 3 },
  }, { deck = numbered(5) })
  for slot, name in ipairs { "1", "2", "3" } do t:equal({ p:card(name).grid, p:card(name).slot }, { "row", slot }) end
  t:equal(p:names("deck"), { "4", "5" })
end)

test("8: tokens are added, or set", function(t)
  local p = ready(t, { rust(6, "target"), rust(1, "target", { set_to_mod = true }) }, { board = { card "B" } })
  t:equal(p:begin("A"):answer("B"):card("B").rust, 6)
  t:equal(p:answer("B"):card("B").rust, 1)
end)

test("9: a counter is added to, or set", function(t)
  local p = run(t, { gold(7) }, { gold = 40, board = { actor({ gold(3, { set_to_mod = true }) }, { name = "B" }) } })
  t:equal(p:gold(), 47)
  t:equal(p:use("B"):gold(), 3)
end)

test("10: a grid takes only as many new cards as fit", function(t)
  local p = start(t, { hand = {
    actor { { name = "spawn_card", card_name = "imp", object_count = 2, board_position = { 30, 40 } } },
    actor({ { name = "spawn_card", card_name = "imp", object_count = 9, grid_name = "row" } }, { name = "B" }),
  } })
  t:equal(p:use("A"):count("board"), 2)
  t:equal(p.me:view():zone("board")[2].spot, { 30, 40 })
  t:equal(p:use("B"):count("board"), 6)
end)

test("11: a new card is the previous subject", function(t)
  t:equal(run(t, { { name = "spawn_card", card_name = "imp" }, modify({ cost = "+4" }, "previous") }):card("imp").cost, 4)
end)

test("12: attaching and hosting come to the same", function(t)
  local attached = start(t, { hand = { actor { { name = "attach_to_card", subject = "target" } } }, board = { card "B" } }):use("A", "B")
  local hosted = start(t, { hand = { card "A" }, board = { actor({ { name = "host_card", subject = "target" } }, { name = "B" }) } }):use("B", "A")
  t:equal({ attached:card("A").host, attached:card("A").zone }, { "B", "board" })
  t:equal(hosted:card("A"), attached:card("A"))
end)

test("13: add_grid gives more grids of a name", function(t)
  local p = run(t, {
    { name = "add_grid", grid_name = "row", object_count = 3 },
    { name = "spawn_card", card_name = "imp", object_count = 99, grid_name = "row" },
  })
  t:equal(p:count("board"), 1 + 4 * 4)
  t:equal(p:each("board", "grid")[17], "row")
end)

test("14: a script goes on after a shuffle", function(t)
  local p = run(t, { { name = "shuffle_container", dest_container = "deck" }, gold(3) },
    { deck = numbered(9), board = { listener("heard", "shuffle_completed", { filter_source = "deck" }) } })
  t:equal({ p:notes(), p:gold(), p:count("deck") }, { { "heard" }, 3, 9 })
  assert(table.concat(p:names("deck")) ~= "123456789")
end)

test("15: a number never reads below 0", function(t)
  local p = run(t, { modify({ cost = "+3" }, "target") },
    { board = { actor({ modify({ cost = "-5" }, "self") }, { name = "B", cost = 4 }) } }, "B")
  t:equal(p:card("B").cost, 7)
  t:equal(p:use("B"):card("B").cost, 2)
  t:equal(p:use("B"):card("B").cost, 0)
end)

test("16: a number, a list and the name are set at once", function(t)
  local p = run(t, { modify({ cost = "6", tags = { "New", "Rare" }, Name = "Fiend" }, "target") },
    { board = { card("B", { cost = "X", tags = { "Old" } }) } }, "B")
  t:equal({ p:card("Fiend").cost, p:card("Fiend").tags, p:card("B") }, { 6, { "New", "Rare" }, false })
end)

test("17: custom_script hands its subjects to code", function(t)
  t:equal(start(t, { board = { card("A", { id = "wrecker" }), card "B" } }):use("A", "B"):card("B"), false)
end)

test("18: a repeated task picks its target once", function(t)
  t:equal(run(t, { gold(2, { ["repeat"] = 4 }) }):gold(), 8)
  t:equal(run(t, { rust(2, "target", { ["repeat"] = 4 }) }, { board = { card "B" } }, "B"):card("B").rust, 8)
end)

test("repeat may be 0, a count, or spelt repeats", function(t)
  t:equal(run(t, { gold(2, { ["repeat"] = 0 }) }):gold(), 0)
  t:equal(run(t, { gold(2, { repeats = "per_counter", per_counter = { counter_name = "lore" } }) }, { lore = 3 }):gold(), 6)
end)

test("a script for all states is used only where there is no other", function(t)
  local p = run(t, { board = {}, hand = { gold(1) }, all = { gold(10) } })
  t:equal({ p:gold(), p:move("A", "hand"):use("A"):gold(), p:move("A", "deck"):use("A"):gold() }, { 0, 1, 11 })
end)

test("a card that is face down on the board has no board script", function(t)
  t:equal(start(t, { board = { actor({ board = { gold(1) }, NONE = { gold(10) } }, { face_up = false }) } }):use("A"):gold(), 10)
end)

test("modification is 1 by default, and a task that cannot be done in full stops at 0", function(t)
  local p = run(t, { gold(), rust(nil, "self"), lore(-5), moss(2, "self"), moss(-5, "self"), gold() }, { lore = 2 })
  t:equal({ p:gold(), p:lore(), p:card("A").rust, p:card("A").moss }, { 2, 0, 1, 0 })
end)

test("dest_index may be an end, or count back from the top", function(t)
  for index, position in pairs { top = 4, bottom = 1, [1] = 1, [99] = 4, [-1] = 4, [-2] = 3, [-99] = 1 } do
    t:equal(run(t, { move("deck", "self", { dest_index = index }) }, { deck = numbered(3) }):card("A").position, position, tostring(index))
  end
  t:equal(run(t, { move("deck", "index", { src_container = "deck", dest_index = -2 }) }, { deck = numbered(3) }):names("deck"), { "2", "1", "3" })
end)

test("a random dest_index can be any place", function(t)
  local seen = {}
  for seed = 1, 20 do
    seen[run(t, { move("deck", "self", { dest_index = "random" }) }, { deck = numbered(2), seed = seed }):card("A").position] = true
  end
  t:equal(seen, { true, true, true })
end)

test("a zone may be named in any letter case", function(t)
  local p = run(t, { move("Discard", "target", { filter_state_subject = { { filter_parent = "HAND" } } }) }, {
    hand = { card "B" }, board = { listener("heard", "card_moved_to_pile", { filter_source = "Hand", filter_destination = "DISCARD" }) },
  }, "B")
  t:equal({ p:names("discard"), p:notes() }, { { "B" }, { "heard" } })
end)

test("an empty grid_name is no grid", function(t)
  local p = run(t, { { name = "spawn_card", card_name = "imp", grid_name = "", board_position = { -1, -1 } } })
  t:equal({ p:card("imp").zone, p:card("imp").grid }, { "board" })
end)

test("a card that leaves the board loses its tokens and its attachments", function(t)
  local p = run(t, { rust(2, "self"), { name = "host_card", subject = "target" }, move("hand", "self") }, { board = { card "B" } }, "B")
  t:equal({ p:card("A").rust, p:card("B").zone, p:card("B").host }, { 0, "board" })
end)

test("a card that attaches hands its attachments to its host", function(t)
  local p = run(t, { { name = "host_card", subject = "target" }, { name = "attach_to_card", subject = "target" } },
    { board = { card "B", card "C" } }, "B", "C")
  t:equal({ p:card("A").host, p:card("B").host }, { "C", "C" })
end)

test("a word is added to a list, or removed", function(t)
  local p = start(t, { board = { actor({ modify({ tags = "Rare" }, "self"), modify({ tags = "-Old" }, "self") }, { tags = { "Old", "Red" } }) } })
  t:equal(p:use("A"):card("A").tags, { "Red", "Rare" })
end)

test("a number may be set to a number or to text, and text that looks like a number stays text", function(t)
  local p = start(t, { board = { actor({ modify({ cost = "X", power = 5, type = "7", hasty = true }, "self") }, { cost = 1, type = "Beast" }) } })
  local a = p:use("A"):card("A")
  t:equal({ a.cost, a.power, a.type, a.hasty }, { "X", 5, "7", true })
end)

test("setting a number forgets what was added to it", function(t)
  t:equal(run(t, { modify({ power = "+3" }, "self"), modify({ power = 1 }, "self") }):card("A").power, 1)
end)

test("what is taken below 0 must be made up again", function(t)
  t:equal(run(t, { modify({ power = "-3" }, "self"), modify({ power = "+5" }, "self") }):card("A").power, 2)
end)

local function conjure(keys) return with({ name = "spawn_card_to_container", dest_container = "hand" }, keys) end

test("cards are made in a zone, and become previous", function(t)
  local p = run(t, { conjure { card_name = "urn", object_count = 2 }, modify({ cost = "+1" }, "previous") })
  t:equal({ p:names("hand"), p:each("hand", "cost") }, { { "Urn", "Urn" }, { 3, 3 } })
end)

test("card_filters make a card that fits, or none", function(t)
  t:equal(run(t, { conjure { card_filters = { { property = "type", value = "Relic" } } } }):names("hand"), { "Urn" })
  t:equal(run(t, { conjure { card_filters = { { property = "type", value = "Spell" } } } }):names("hand"), {})
  t:equal(run(t, { conjure { card_kind = "emblem", card_filters = { { property = "Name", value = "Crown" } } } }):names("hand"), { "Crown" })
end)

test("selection_choices_amount offers so many of those that fit", function(t)
  local p = ready(t, { conjure { card_filters = { { property = "type", value = "Beast" } }, selection_choices_amount = 2 } }):begin("A")
  local offered = p:offered()
  table.sort(offered)
  t:equal(offered, { "Imp", "Wolf" })
  t:equal(p:answer("Wolf"):names("hand"), { "Wolf" })
end)

test("destroy_card takes a card out of the match", function(t)
  local p = run(t, { { name = "destroy_card", subject = "target" } },
    { board = { listener("B", "card_destroyed", { trigger = "self", filter_source = "board" }) } }, "B")
  t:equal({ p:card("B"), p:notes() }, { false, { "B" } })
end)

test("a full zone refuses a card", function(t)
  local p = run(t, { move("vault", "self", { is_cost = true }) }, { vault = { card "B" } })
  t:equal({ p:paid(), p:card("A").zone }, { false, "board" })
end)
