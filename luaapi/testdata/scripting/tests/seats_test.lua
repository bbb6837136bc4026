local test = require "hotdeck.test"
local bench = require "tests.bench"

local run, with = bench.run, bench.with
local listener = bench.listener
local gold, lore, life = bench.gold, bench.lore, bench.life
local move = bench.move

local function lives(p)
  local view = p.me:view()
  return { view:counter("life", 1), view:counter("life", 2), view:counter("life", 3) }
end

local function purses(p)
  local view = p.me:view()
  return { #view:zone("purse", 1), #view:zone("purse", 2), #view:zone("purse", 3) }
end

local function coins(count, keys)
  return with({ name = "spawn_card_to_container", card_name = "blank", dest_container = "purse", object_count = count }, keys)
end

test("seat says who carries a task out", function(t)
  for seat, want in pairs { you = { 9, 10, 10 }, turn = { 9, 10, 10 }, opponent = { 10, 9, 10 }, each_opponent = { 10, 9, 9 }, each = { 9, 9, 9 } } do
    t:equal(lives(run(t, { life(-1, { seat = seat }) }, { seats = 3 })), want, seat)
  end
end)

test("src_seat and dest_seat reach into another's zones", function(t)
  local steal = move("purse", "index", { src_container = "purse", src_seat = "opponent", dest_seat = "you" })
  t:equal(purses(run(t, { coins(3, { dest_seat = "opponent" }), steal }, { seats = 3 })), { 1, 2, 0 })
end)

test("counts and state filters tell the seats apart", function(t)
  local theirs = { src_container = "purse", src_seat = "each", filter_state_tutor = { filter_seat = "each_opponent" } }
  local p = run(t, {
    coins(2, { seat = "each" }), life(-3, { seat = "opponent" }),
    gold("per_tutor", { per_tutor = theirs }), lore("per_counter", { per_counter = { counter_name = "life", src_seat = "opponent" } }),
  }, { seats = 3 })
  t:equal({ p:gold(), p:lore() }, { 4, 7 })
end)

test("a signal is filtered by whom it is about, and by whose turn it is", function(t)
  local p = run(t, { life(-1, { seat = "opponent" }) }, { seats = 3, board = {
    listener("mine", "counter_modified", { filter_seat = "you" }), listener("theirs", "counter_modified", { filter_seat = "opponent" }),
    listener("my turn", "counter_modified", { filter_turn = "you" }), listener("their turn", "counter_modified", { filter_turn = "opponent" }),
  } })
  t:equal(p:notes(), { "theirs", "my turn" })
end)
