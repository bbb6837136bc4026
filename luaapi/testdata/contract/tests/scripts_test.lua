local test = require "hotdeck.test"

local function pinged(t, give, times)
  local me = t:match { give = give }
  for _ = 1, times or 1 do assert(me:send("ping")) end
  return me:view().state.log, me
end

local function edited(t, board, change)
  local me = t:match { give = { board = board } }
  me:edit(function(game) change(game, unpack(game:zone("board"):cards())) end)
  return me:view().state.log, me
end

test("a signal goes by zone, then position, then name among the zoneless", function(t)
  local function bell(word) return { "bell", config = { word = word } } end
  local me = t:match { give = { hand = { "two_faced" }, board = { bell "a", bell "b" } } }
  me:edit(function(game)
    game:spawn("bell", { name = "Z", config = { word = "z" } })
    game:spawn("bell", { name = "Y", config = { word = "y" } })
    game:zone("board")[2]:move_to(game:zone("board"), 1)
  end)
  assert(me:send("ping"))
  t:equal(me:view().state.log, { "b", "a", "in hand", "y", "z", "count 0" })
end)

test("the state picks the script: the kind's by default, and all as the fallback", function(t)
  t:equal(pinged(t, { hand = { "bell" }, deck = { "two_faced" } }), { "elsewhere", "count 0" })
end)

test("listeners change the details, which filters and the sender see", function(t)
  t:equal(pinged(t, { board = { "picky", "counter", "picky", "counter" } }), { "any", "one", "any", "count 2" })
end)

test("a signal raised during a broadcast waits for its end", function(t)
  t:equal(pinged(t, { board = { "relay", "bell" } }), { "relayed", "ding", "pong heard", "count 0" })
end)

test("trigger = self hears only its own signal", function(t)
  t:equal(edited(t, { "vain", "vain" }, function(game, first) game:signal("ping", { count = 0, source = first }) end), { "me" })
end)

test("a failed cost undoes the tasks and signals before it, and runs the else branch", function(t)
  local log, me = edited(t, { "toll" }, function(game, toll)
    local held = game.state.log
    t:equal({ toll:execute_scripts(nil, "manual", nil, true), game:counter("gold") }, { true, 3 })
    t:equal({ toll:execute_scripts(), toll:execute_scripts(), toll:execute_scripts(nil, "pong") }, { true, false, nil })
    table.insert(held, "same table")
  end)
  t:equal({ log, me:view():counter("gold") }, { { "first", "paid", "broke", "same table" }, 1 })
end)

test("two costs cannot spend one coin", function(t)
  local log, me = edited(t, { "double_toll" }, function(_, toll) toll:execute_scripts() end)
  t:equal({ log, me:view():counter("gold") }, { {}, 3 })
end)

test("a borrowed script acts for the borrower and does not grow its owner", function(t)
  local log, me = pinged(t, { board = { "copy_right", "copy_right", "grower", "copy_left" } })
  t:equal(log, { "copy_right 1", "copy_right 1", "grower 1", "copy_left 2", "count 0" })
  t:equal(me:view():zone("board"):find("grower").state, { size = 1 })
end)

test("undoing a script leaves alone a table that it took from another state", function(t)
  t:equal(pinged(t, { board = { "bell", "copy_right", "sharer" } }), { "ding", "count 0" })
  local log, me = edited(t, { "costly_sharer" }, function(game, sharer)
    table.insert(game.state.log, "before")
    sharer:execute_scripts()
  end)
  t:equal({ log, me:view():zone("board")[1].state }, { { "before" }, { seen = { "mine" } } })
end)

test("a ring of borrowers gives nothing", function(t)
  t:equal(pinged(t, { board = { "copy_right", "copy_left" } }), { "count 0" })
end)

test("alterants set, add, multiply and limit, wherever they stand", function(t)
  local function damage(...) return t:match { give = { board = { ... }, hand = { "doubler" } } }:query("damage") end
  t:equal({ damage(), damage("doubler", "adder"), damage("doubler", "adder", "setter") }, { 10, 30, 12 })
  t:equal(damage("limiter", "doubler", "adder"), 25)
end)

test("a kind's values and traits read as keys, and an alterant of a value reads its base", function(t)
  t:equal(edited(t, { "sizer" }, function(game)
    local pawn = game:spawn { kind = "pawn", size = 3 }
    t:equal({ pawn.damage, pawn.shiny, pawn:trait("mark") }, { 23, false, nil })
    pawn.mark = "star"
    t:equal({ pawn.shiny, pawn:trait("mark").id }, { true, "contract:star" })
    pawn:execute_traits("pong")
  end), { "star" })
end)

test("a definition overrides one point of the contract and keeps the rest", function(t)
  t:equal(pinged(t, { board = { "moody", "shouter" } }, 2), { "HEY", "count 0", "grr", "HEY", "count 0" })
end)

test("a plain table meets the contract itself, with a state for each object", function(t)
  local board = { "lurker", { "lurker", state = { hp = 5 } }, { "lurker", state = { stunned = true } } }
  t:equal(pinged(t, { board = board }), { "lurks", "bites", "count 0" })
end)

test("an object's own scripts replace its definition's, for that trigger only", function(t)
  t:equal(edited(t, { "bell" }, function(game, bell)
    bell.scripts = { ping = { { name = "say", word = "dong" } } }
    game:signal("ping", { count = 0 })
    bell:execute_scripts()
  end), { "dong", "rung" })
end)

test("text is worded from tasks, filters and alterants", function(t)
  local board = t:match { give = { board = { "picky", "bell", { "adder", config = { n = -2 } } } } }:view():zone("board")
  t:equal(board:map(function(relic) return relic.text end), {
    "Say one on a ping if the count is 1. Say any on a ping", "Say rung. Say ding on a ping", "-2 damage",
  })
end)

test("an endless chain is undone and named", function(t)
  for relic, cycle in pairs { loop = "Loop on pong -> Loop on pong", spiral = "Spiral on pong -> Spiral on pong" } do
    local me = t:match { give = { board = { "relay", relic } } }
    t:fails(function() me:send("ping") end, "set each other off without end: ")
    t:fails(function() me:send("ping") end, cycle:match("^%w+ on pong"))
    t:equal(me:view().state.log, {})
  end
end)

test("the script that spoils an event, its state or its config is the one blamed", function(t)
  for relic, message in pairs {
    vandal = 'relic "vandal" failed: event.count must be a whole number, not the string "many"',
    hoarder = 'relic "hoarder" failed: self.state.friend is an object: store its id',
    tinkerer = 'relic "tinkerer" failed: cannot set "n": definitions, config and globals are read-only',
  } do
    t:fails(function() pinged(t, { board = { relic, "bell" } }) end, message)
  end
end)

test("pcall cannot swallow a prompt", function(t)
  local log, me = pinged(t, { board = { "sneak" } })
  t:equal({ log, me:view().prompt.text }, { {}, "Caught?" })
  assert(me:send("answer", "no"))
  t:equal(me:view().state.log, { "went on", "count 0" })
end)

test("a roll closes cancel", function(t)
  local _, me = pinged(t, { board = { "gambler" } })
  t:equal({ me:view():can("answer", "yes").text, me:view():can("cancel") }, { "yes", nil })
end)
