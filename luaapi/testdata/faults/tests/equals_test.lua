local test = require "hotdeck.test"
local look = require "look"
local counter = look.counter

local NAMES = { named = "The Comet", retrieving = "Retrieving", executing = "Executing", stated = "Stated", weather = "Weather" }

for id, name in pairs(NAMES) do
  local function beside(t, ...)
    local me = t:match { give = { board = { ... } } }
    me:edit(function(game) game:spawn(id) end)
    return me
  end

  test("74: " .. id .. ", which is no card, hears a card rotate", function(t)
    local me = beside(t, "crank")
    assert(me:send("use", "crank"))
    t:equal(counter(me, "gold"), 1)
  end)

  test(id .. " alters what a card does", function(t)
    local me = beside(t, "scholar")
    assert(me:send("use", "scholar"))
    t:equal(counter(me, "lore"), 6)
    look.expect(me:trace(), name .. " alters mod_counter lore")
  end)

  test(id .. " pays its costs and sends signals, to itself and to cards", function(t)
    local me = beside(t, "witness")
    me:edit(function(game)
      local thing = game:get_all_scriptables():find(function(object) return object.key == id end)
      t:equal({ thing:execute_scripts(nil, "manual", nil, true), thing:tokens("rust") }, { true, 0 }, "a cost check")
      t:equal({ thing:execute_scripts(nil, "manual"), thing:tokens("rust") }, { true, 1 })
    end)
    t:equal({ me:view().state.log, counter(me, "life") }, { { name }, 20 - 1 + 1 })
  end)

  test(id .. " is offered by name as a target", function(t)
    local me = beside(t, "corrode")
    assert(me:send("use", "corrode"))
    look.expect(me:view().actions[1].text, name)
    assert(me:send("answer", name))
    look.expect(me:trace(), name .. ": rust 0 -> 2")
    t:equal(counter(me, "life"), 21)
  end)

  test(id .. " is found by a search, to be run or destroyed", function(t)
    local me = beside(t, "prod")
    assert(me:send("use", "prod"))
    look.expect(me:trace(), name .. ": rust 0 -> 1")
    me = beside(t, "banish")
    assert(me:send("use", "banish"))
    me:edit(function(game) game:zone("board", 1)[1]:rotate(90) end)
    t:equal(counter(me, "gold"), 0)
  end)
end
