local test = require "hotdeck.test"
local bench = require "tests.bench"

local start, ready, run, with = bench.start, bench.ready, bench.run, bench.with
local card, actor, alterer, numbered = bench.card, bench.actor, bench.alterer, bench.numbered
local gold, lore, rust = bench.gold, bench.lore, bench.rust
local rotate, flip, modify, move = bench.rotate, bench.flip, bench.modify, bench.move

--- The names of the cards on a board that fit a state filter, as A in the hand seeks them.
local function matches(t, board, filter, setup, own)
  local seeker = actor({ move("discard", "boardseek", { subject_count = "all", filter_state_seek = filter }) }, own)
  return table.concat(start(t, with({ board = board, hand = { seeker } }, setup or {})):use("A"):names("discard"), " ")
end

test("37: numbers are compared with what is observed on the left", function(t)
  local board = { card("3", { cost = 3, rust = 3 }), card("4", { cost = 4, rust = 4 }), card("5", { cost = 5, rust = 5 }) }
  for comparison, want in pairs { gt = "5", ge = "4 5", lt = "3", le = "3 4", eq = "4", ne = "3 5" } do
    t:equal(matches(t, board, { { filter_properties = { cost = 4 }, comparison = comparison } }), want, comparison)
    t:equal(matches(t, board, { { filter_tokens = { { filter_token_name = "rust", filter_count = 4, comparison = comparison } } } }), want, comparison)
  end
end)

local MIXED = {
  card("B", { type = "Beast", cost = 1, tags = { "Old" } }),
  card("C", { type = "Beast", cost = 2, tags = { "Old", "Rare" } }),
  card("D", { type = "Relic", cost = 2, tags = {}, groups = { "heirlooms" } }),
}

test("38: all of one map must hold, and one of several maps", function(t)
  t:equal(matches(t, MIXED, { { filter_properties = { type = "Beast", cost = 2 } } }), "C")
  t:equal(matches(t, MIXED, { { filter_properties = { type = "Beast" } }, { filter_properties = { cost = 2 } } }), "B C D")
end)

test("39: tokens are filtered by name, by count and together", function(t)
  local board = { card("B", { rust = 3 }), card("C", { rust = 2, moss = 1 }), card "D" }
  t:equal(matches(t, board, { { filter_tokens = { { filter_token_name = "rust" } } } }), "B C")
  t:equal(matches(t, board, { { filter_tokens = { { filter_token_name = "rust", filter_count = 3 } } } }), "B")
  t:equal(matches(t, board, { { filter_tokens = { { filter_token_name = "rust" }, { filter_token_name = "moss" } } } }), "C")
end)

test("40: cards are filtered by how they lie", function(t)
  local board = { card "B", card("C", { rotation = 90, face_up = false }) }
  t:equal(matches(t, board, { { filter_degrees = 0 } }), "B")
  t:equal(matches(t, board, { { filter_faceup = true } }), "B")
  t:equal(matches(t, board, { { filter_faceup = false } }), "C")
end)

test("41: a target in the wrong zone is refused", function(t)
  local p = ready(t, { flip(false, "target", { filter_state_subject = { { filter_parent = "board" } } }) },
    { hand = { card "B" }, board = { card "C" } }):begin("A")
  assert(not p.me:send("answer", "B"))
  p:answer("C")
  t:equal({ p:card("B").face_up, p:card("C").face_up }, { true, false })
end)

test("42: a number may be compared with a counter", function(t)
  local board = { card("B", { cost = 4 }), card("C", { cost = 1 }) }
  t:equal(matches(t, board, { { filter_properties = { cost = "lore" }, comparison = "eq" } }, { lore = 4 }), "B")
  t:equal(matches(t, board, { { filter_properties = { cost = "lore" }, comparison = "lt" } }, { lore = 4 }), "C")
end)

test("43: one map can test a property twice", function(t)
  local p = run(t, { modify({ cost = "-1" }, "tutor", {
    src_container = "hand", sort_by = "random",
    filter_state_tutor = { { filter_properties = { cost = "X" }, filter_properties2 = { cost = 0 }, comparison = "ne" } },
  }) }, { hand = { card("B", { cost = "X" }), card("C", { cost = 0 }), card("D", { cost = 6 }) } })
  t:equal(p:each("hand", "cost"), { "X", 0, 5 })
end)

test("44: a counter or a count can gate a block or a task", function(t)
  local function lore_is(comparison, n) return { filter_per_counter = { counter_name = "lore", filter_count = n, comparison = comparison } } end
  local function board_is(n) return { filter_per_boardseek_count = { subject = "boardseek", subject_count = "all", filter_card_count = n } } end
  local function deck_is(comparison, n)
    local deck = { subject = "tutor", subject_count = "all", src_container = "deck" }
    return { filter_per_tutor_count = with(deck, { filter_card_count = n, comparison = comparison }) }
  end
  local function gains(gate)
    local setup = { lore = 2, board = numbered(2), deck = numbered(8) }
    return { run(t, with({ board = { gold(1) } }, gate), setup):gold(), run(t, { gold(1, gate) }, setup):gold() }
  end
  for _, gate in ipairs { lore_is("eq", 2), board_is(3), deck_is("gt", 6) } do t:equal(gains(gate), { 1, 1 }) end
  for _, gate in ipairs { lore_is("gt", 2), board_is(2), deck_is("lt", 6) } do t:equal(gains(gate), { 0, 0 }) end
end)

test("a list contains or lacks, and text has no order", function(t)
  t:equal(matches(t, MIXED, { { filter_properties = { tags = "Rare" } } }), "C")
  t:equal(matches(t, MIXED, { { filter_properties = { tags = "Old" }, comparison = "ne" } }), "D")
  t:equal(matches(t, MIXED, { { filter_properties = { type = "Beast" }, comparison = "ge" } }), "")
  t:equal(matches(t, MIXED, { { filter_properties = { Name = "C" } } }), "C")
end)

test("a key may have any suffix", function(t)
  t:equal(matches(t, MIXED, { { filter_properties_age = { tags = "Old" }, filter_propertiesB = { tags = "Rare" } } }), "C")
  t:fails(function() matches(t, MIXED, { { filter_propertiez = { tags = "Old" } } }) end, "filter_properties")
end)

test("filter_cardfilters test what is stored", function(t)
  local function fitting(board, entry) return matches(t, board, { { filter_cardfilters = { entry } } }) end
  local costs = { card("B", { cost = "X" }), card("C", { cost = 2 }) }
  t:equal(fitting(MIXED, { property = "tags", value = 1, comparison = "gt" }), "C")
  t:equal(fitting(costs, { property = "cost", value = 1, comparison = "lt" }), "B")
  t:equal(fitting(costs, { property = "cost", value = "2", compare_int_as_str = true }), "C")
  t:equal(fitting(costs, { property = "cost", value = "X" }), "B")
  local taxed = { card("B", { cost = 1 }), alterer("C", { filter_task = "get_property", filter_property_name = "cost", alteration = 2 }) }
  t:equal(fitting(taxed, { property = "cost", value = 1 }), "B")
  t:equal(matches(t, taxed, { { filter_properties = { cost = 3 } } }), "B")
end)

test("cards are filtered by group and by kind", function(t)
  t:equal(matches(t, MIXED, { { filter_group = "heirlooms" } }), "D")
  t:equal(matches(t, { card "B", card("C", { id = "crown" }) }, { { filter_class = "emblem" } }), "C")
end)

test("a value may be the owner's", function(t)
  local like = "compare_with_owner"
  local board = { card("B", { cost = 2, rust = 1 }), card("C", { cost = 3, rotation = 90, face_up = false }) }
  t:equal(matches(t, board, { { filter_properties = { cost = like }, comparison = "gt" } }, {}, { cost = 2 }), "C")
  t:equal(matches(t, board, { { filter_tokens = { { filter_token_name = "rust", filter_count = like } } } }), "C")
  t:equal(matches(t, board, { { filter_degrees = like } }), "B")
  t:equal(matches(t, board, { { filter_faceup = like } }), "B")
  local p = ready(t, { rust(1, "target", { filter_state_subject = { { filter_parent = like } } }) }, { board = { card "B" }, hand = { card "C" } })
  t:equal(p:begin("A"):offered(), { "B", "A" })
end)

test("a value may be the trigger's", function(t)
  local kin = rust(1, "boardseek", { subject_count = "all", filter_state_seek = { { filter_properties = { type = "compare_with_trigger" } } } })
  local p = start(t, { board = MIXED, hand = { card("A", { scripts = { card_rotated = { hand = { kin } } } }) } })
  t:equal(p:edit("B", function(b) b:rotate(90) end):each("board", "rust"), { 1, 1, 0 })
end)

test("a task's filters see what earlier tasks did", function(t)
  t:equal(run(t, { lore(2), gold(1, { filter_per_counter = { counter_name = "lore", filter_count = 2 } }) }):gold(), 1)
  t:equal(run(t, { rotate(90, "self"), gold(1, { filter_state_self = { { filter_degrees = 0 } } }) }):gold(), 0)
end)

test("filter_is relates a card to the owner", function(t)
  local function related(relation)
    local p = run(t, {
      { name = "host_card", subject = "target" },
      rust(1, "boardseek", { subject_count = "all", filter_state_seek = { filter_is = relation } }),
    }, { board = { card "B", card "C" } }, "B")
    return table.concat(p:each("board", "rust"))
  end
  t:equal({ related "self", related "another", related "attachment", related "host", related "trigger" }, { "001", "110", "100", "000", "001" })
end)

test("a function can be a filter", function(t)
  local function rusted(known)
    return start(t, { lore = known, board = { card("A", { id = "scholar" }), card("B", { power = 3 }) } }):use("A"):each("board", "rust")
  end
  t:equal({ rusted(1), rusted(2) }, { { 0, 1 }, { 0, 0 } })
end)
