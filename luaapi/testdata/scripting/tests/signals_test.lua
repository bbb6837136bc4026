local test = require "hotdeck.test"
local bench = require "tests.bench"

local start, ready, run = bench.start, bench.ready, bench.run
local card, listener = bench.card, bench.listener
local gold, rust, moss = bench.gold, bench.rust, bench.moss
local rotate, flip, modify, move = bench.rotate, bench.flip, bench.modify, bench.move

local function turn(b) b:rotate(180) end

test("45: trigger tells the owner's signals from another's", function(t)
  local function heard(name)
    return start(t, { board = {
      listener("self", "card_rotated", { trigger = "self" }), listener("another", "card_rotated", { trigger = "another" }),
      listener("any", "card_rotated"), card "B",
    } }):edit(name, turn):notes()
  end
  t:equal(heard "self", { "self", "another", "any" })
  t:equal(heard "B", { "another", "any" })
end)

test("46: a rotation is filtered by its angle", function(t)
  local function at(degrees) return listener(tostring(degrees), "card_rotated", { filter_degrees = degrees }) end
  t:equal(start(t, { board = { at(180), at(90), at(0), card "B" } }):edit("B", turn):notes(), { "180" })
end)

test("47: a move is filtered by its two ends", function(t)
  local p = start(t, { hand = { card "B" }, board = {
    listener("discarded", "card_moved_to_pile", { filter_source = "hand", filter_destination = "discard" }),
    listener("from the deck", "card_moved_to_pile", { filter_source = "deck" }),
    listener("to the deck", "card_moved_to_pile", { filter_destination = "deck" }),
  } })
  t:equal(p:move("B", "discard"):notes(), { "discarded" })
end)

test("48: a count is filtered by its name, its direction and its new value", function(t)
  local function heard(signal, other_name, task)
    local function noting(field) return card(field, { scripts = { [signal] = { { name = "note", field = field } } } }) end
    return run(t, { task }, { gold = 6, board = {
      card("B", { rust = 6 }), noting "previous_count", noting "new_count",
      listener("decreased", signal, { filter_count_difference = "decreased" }), listener("2", signal, { filter_count = 2 }),
      listener("increased", signal, { filter_count_difference = "increased" }), listener("6", signal, { filter_count = 6 }),
      listener("other", signal, other_name), listener("under 3", signal, { filter_count = 3, comparison = "lt" }),
    } }):notes()
  end
  local want = { { previous_count = 6 }, { new_count = 2 }, "decreased", "2", "under 3" }
  t:equal(heard("card_token_modified", { filter_token_name = "moss" }, rust(-4, "boardseek")), want)
  t:equal(heard("counter_modified", { filter_counter_name = "lore" }, gold(-4)), want)
end)

test("49: flipping, viewing, targeting, attaching and detaching each send a signal", function(t)
  local function noting(field) return { { name = "note", field = field } } end
  local ear = card("ear", { scripts = {
    card_flipped = noting "is_faceup", card_viewed = noting "is_viewed", card_targeted = noting "targeting_source",
    card_attached = noting "host", card_unattached = noting "host",
  } })
  local p = ready(t, { flip(false, "boardseek"), { name = "view_card", subject = "previous" }, { name = "null_script", subject = "target" } },
    { board = { card "B", card "C", ear } }):use("A", "B")
  t:equal(p:notes(), { { is_faceup = false }, { is_viewed = true }, { targeting_source = "A" } })
  p:edit("B", function(b, game) b:attach_to(game:zone("board"):find("C")) end):move("B", "discard")
  t:equal({ unpack(p:notes(), 4, 5) }, { { host = "C" }, { host = "C" } })
end)

local function on_change(name, properties) return listener(name, "card_properties_modified", { filter_modified_properties = properties }) end

test("50: a change of property is filtered by its name and its values", function(t)
  local p = run(t, { modify({ type = "Relic" }, "boardseek") }, { board = {
    card("B", { type = "Beast" }),
    on_change("type", { type = {} }), on_change("to Relic", { type = { previous_value = "Beast", new_value = "Relic" } }),
    on_change("to Spell", { type = { new_value = "Spell" } }), on_change("cost", { cost = {} }),
  } })
  t:equal(p:notes(), { "type", "to Relic" })
end)

test("51: a task's changes are Scripted and carry its tags, and those of code are Manual", function(t)
  local function tagged(name, tags) return listener(name, "card_token_modified", { filter_tags = tags }) end
  local board = { tagged("fire", "Fire"), tagged("both", { "Fire", "Scripted" }), tagged("manual", "Manual"), tagged("never", { "Fire", "Manual" }) }
  t:equal(run(t, { rust(1, "self", { tags = { "Fire" } }) }, { board = board }):notes(), { "fire", "both" })
  t:equal(start(t, { board = board }):edit("fire", function(b) b:add_tokens("rust", 1) end):notes(), { "manual" })
end)

test("52: tasks of one script can answer different senders", function(t)
  local p = start(t, { hand = { card "B", card("A", { scripts = { card_moved_to_board = { board = {
    rust(3, "self", { trigger = "self" }),
    rust(-1, "self", { trigger = "another", is_cost = true }),
    moss(1, "trigger", { trigger = "another" }),
  } } } }) } }):move("A", "board"):move("B", "board")
  t:equal({ p:each("board", "rust"), p:each("board", "moss") }, { { 2, 0 }, { 0, 1 } })
end)

test("what changes nothing sends nothing", function(t)
  local p = run(t, { rotate(0, "self"), flip(true, "self"), gold(0), rust(0, "self"), move("board", "self"), modify({ power = 0 }, "self") }, { board = {
    listener("rotated", "card_rotated"), listener("flipped", "card_flipped"), listener("counter", "counter_modified"),
    listener("token", "card_token_modified"), listener("moved", "card_moved_to_board"), listener("property", "card_properties_modified"),
  } })
  t:equal(p:notes(), {})
end)

test("a move that turns a card sends a Manual flip, and filter_faceup may be false", function(t)
  local p = run(t, { move("deck", "self"), move("hand", "self") }, { board = {
    listener("down", "card_flipped", { filter_faceup = false, filter_tags = "Manual" }), listener("up", "card_flipped", { filter_faceup = true }),
    listener("drawn", "card_moved_to_hand", { filter_tags = "Scripted" }),
  } })
  t:equal(p:notes(), { "down", "up", "drawn" })
end)

test("an addition is signalled once it is made, with numbers, and a new name is not", function(t)
  local p = run(t, { modify({ power = "+2", Name = "Z" }, "self") }, { board = {
    on_change("0 to 2", { power = { previous_value = 0, new_value = 2 } }),
    listener("reads 2", "card_properties_modified", { filter_state_trigger = { { filter_properties = { power = 2 } } } }),
    listener("by name", "card_properties_modified", { filter_property_name = "power" }),
  } })
  t:equal(p:notes(), { "0 to 2", "reads 2", "by name" })
end)

test("a target is not told of a script that fails", function(t)
  local script, board = { rust(1, "target", { is_cost = true }), gold(-1, { is_cost = true }) }, { listener("B", "card_targeted") }
  t:equal(run(t, script, { board = board }, "B"):notes(), {})
  t:equal(run(t, script, { board = board, gold = 1 }, "B"):notes(), { "B" })
end)

test("a new card sends card_spawned, and no move", function(t)
  local p = run(t, { { name = "spawn_card", card_name = "imp" }, { name = "spawn_card", card_name = "urn" } },
    { board = { listener("moved", "card_moved_to_board"), listener("an imp", "card_spawned", { filter_card_name = "Imp" }) } })
  t:equal(p:notes(), { "an imp" })
end)

test("a change with no sender is another's, and passes a state filter", function(t)
  local p = start(t, { board = {
    listener("self", "counter_modified", { trigger = "self" }), listener("another", "counter_modified", { trigger = "another" }),
    listener("beast", "counter_modified", { filter_state_trigger = { { filter_properties = { type = "Beast" } } } }),
  } })
  p.me:edit(function(game) game:add_counter("gold", 1) end)
  t:equal(p:notes(), { "another", "beast" })
end)

test("filter_parent on a block wants the sender in that zone", function(t)
  local function within(zone) return listener(zone, "card_rotated", { filter_parent = zone }) end
  t:equal(run(t, { rotate(90, "self") }, { board = { within "board", within "hand" } }):notes(), { "board" })
end)

test("a listener that asks holds up the other listeners and the script", function(t)
  local p = ready(t, { rotate(90, "self"), { name = "note" } },
    { board = { listener("B", "card_rotated", { is_optional_board = true }), listener("C", "card_rotated") } })
  t:equal(p:begin("A"):notes(), {})
  t:equal(p:answer("Yes"):notes(), { "B", "C", "A" })
end)

test("send_signal sends the game's own, with details that a count can read", function(t)
  local ear = card("B", { scripts = { bell = { rust("per_event", "trigger", { per_event = { field = "volume" } }) } } })
  t:equal(run(t, { { name = "send_signal", signal = "bell", details = { volume = 3 } } }, { deck = { ear } }):card("A").rust, 3)
end)
