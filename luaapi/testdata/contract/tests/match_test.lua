local test = require "hotdeck.test"

local function fails_in_edit(t, change, message)
  local me = t:match { give = { board = { "bell" } } }
  local before = me:view()
  t:fails(function()
    me:edit(function(game)
      game:add_counter("gold", 1)
      change(game, game:zone("board")[1])
    end)
  end, message)
  t:equal(me:view(), before)
end

test("an action with a check takes what it allows, and says why not", function(t)
  local me = t:match()
  t:equal({ me:send("guess", 3) }, { nil, "guess an even number" })
  t:equal({ me:send("pign") }, { nil, 'you cannot "pign" now (did you mean "ping"?)' })
  t:equal({ me:send("ping", 1) }, { nil, '"ping" takes no choice' })
  assert(me:send("guess", 4))
  t:equal(me:view().state.log, { 4 })
end)

test("a hidden card is chosen by its place, and shows no id", function(t)
  local me = t:match { give = { deck = { "bell", "vain" } } }
  local action = me:view().actions[4]
  t:equal({ action.text, action.choice }, { "Peek a hidden card", { hidden = true, zone = "deck", position = 2 } })
  assert(me:send(action))
  t:equal(me:view().state.log, { "Vain" })
end)

test("a query cannot change state or draw", function(t)
  local me = t:match()
  t:fails(function() me:query("cheat") end, 'cannot set "log": nothing may change here')
  t:fails(function() me:query("roll") end, "nothing may change here")
  t:equal({ me:query("damge") }, { nil, 'unknown query "damge" (did you mean "damage"?)' })
end)

test("streams are keyed by purpose, and a failed action gives its draws back", function(t)
  local function shuffle_roll(before)
    local me, roll = t:match { seed = "s" }, nil
    pcall(me.edit, me, before)
    me:edit(function(game) roll = game:random("shuffle"):integer(1e9) end)
    return roll
  end
  local plain = shuffle_roll(function() end)
  t:equal(shuffle_roll(function(game) game:random("shop"):float() end), plain)
  t:equal(shuffle_roll(function(game) error(game:random("shuffle"):float()) end), plain)
  assert(shuffle_roll(function(game) game:random("shuffle"):float() end) ~= plain)
end)

test("counters keep their bounds, and tokens never go below none", function(t)
  t:match { give = { board = { "bell" } } }:edit(function(game)
    t:equal({ game:add_counter("gold", 99), game:set_counter("gold", -4) }, { 10, 0 })
    local bell = game:zone("board"):top()
    t:equal({ bell:add_tokens("rust", 2), bell:add_tokens("rust", -5), bell:tokens("moss") }, { 2, 0, 0 })
  end)
end)

test("a zone sorts by keys and functions", function(t)
  t:match():edit(function(game)
    local hand = game:zone("hand")
    for _, name in ipairs { "b2", "a1", "b1", "a2" } do hand:spawn { name = name, letter = name:sub(1, 1) } end
    hand:sort_by("-letter", function(card) return card.name end)
    t:equal(tostring(hand), "b1, b2, a1, a2")
  end)
end)

test("two states never come to share a table", function(t)
  local me = t:match { give = { board = { "bell" } } }
  me:edit(function(game) game:zone("board")[1].state.log = game.state.log end)
  assert(me:send("guess", 2))
  t:equal(me:view():zone("board")[1].state, { log = {} })
end)

test("pairs and next go in sorted order, whatever order the keys came in", function(t)
  local mixed, by_pairs, by_next = { z = 1, [10] = 1, a = 1, [2] = 1, [true] = 1, [1] = 1, [0] = 1 }, {}, {}
  for key in pairs(mixed) do by_pairs[#by_pairs + 1] = key end
  for key in next, mixed do by_next[#by_next + 1] = key end
  t:equal({ by_pairs, by_next }, { { 0, 1, 2, 10, "a", "z", true }, { 0, 1, 2, 10, "a", "z", true } })
end)

test("nothing that varies between runs is within reach", function(t)
  t:fails(math.random, 'use game:random("purpose")')
  fails_in_edit(t, function() return os.time() end, "no os and no clock")
  fails_in_edit(t, function() return love.timer end, "they have no love")
  fails_in_edit(t, function() Count = 1 end, 'cannot set the global "Count" in play')
  t:equal({ tostring({}), ("%s"):format(print) }, { "table", "function" })
end)

test("a mistake says what it is, and undoes all that went before", function(t)
  local cycle = {}
  cycle[1] = cycle
  for message, change in pairs {
    ['unknown zone "bord" (did you mean "board"?)'] = function(game) game:zone("bord") end,
    ['game has no "stat" (did you mean "state"?)'] = function(game) return game.stat end,
    ["call it with a colon, as in game:zone(...)"] = function(game) game.zone("board") end,
    ['unknown signal "pign"'] = function(game) game:signal("pign") end,
    ['signal "ping": event.count must be a whole number, but is missing'] = function(game) game:signal("ping") end,
    ['unknown definition "bel" (did you mean "bell"?)'] = function(game) game:spawn("bel") end,
    ['a new pawn needs a "size"'] = function(game) game:spawn { kind = "pawn" } end,
    ['a pawn has no property "szie" (did you mean "size"?)'] = function(game) game:spawn { kind = "pawn", szie = 1 } end,
    ["game.state.log[1] is a function"] = function(game) game.state.log[1] = print end,
    ["game.state.x has a metatable"] = function(game) game.state.x = setmetatable({}, {}) end,
    ["does a table hold itself?"] = function(game) game.state.x = cycle end,
    ["the object has been destroyed"] = function(game, bell) bell:destroy() bell:move_to(game:zone("hand")) end,
    ["want a zone from"] = function(_, bell) bell:move_to("hand") end,
    ["is a definition, which cannot change"] = function(game) game:definition("bell").x = 1 end,
    ["only setup and actions can ask"] = function(game) game:ask(1, "?", { 1 }) end,
    ["borrow can only be used inside a script"] = function(_, bell) bell:borrow(bell, {}) end,
    ["is there an endless loop?"] = function() while true do pcall(function() while true do end end) end end,
  } do
    fails_in_edit(t, change, message)
  end
end)
