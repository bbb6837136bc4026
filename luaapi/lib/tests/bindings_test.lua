local Bindings = require "hotdeck.bindings"
local test = require "hotdeck.test"

local CONTROLS = {
  { name = "left", keys = { "left", "a" }, pad = { "dpleft", "leftx-" } },
  { name = "jump", keys = { "space" }, pad = { "a" } },
  { name = "fire", keys = { "x" } },
}

local function ticks(bindings, count)
  local inputs = {}
  for index = 1, count do inputs[index] = bindings:take() end
  return table.concat(inputs, " ")
end

local function tap(bindings, key)
  bindings:press("keys", key)
  bindings:release("keys", key)
end

test("held controls are named in their declared order", function(t)
  local bindings = Bindings.new(CONTROLS)
  t:equal(bindings:press("keys", "x"), "fire")
  t:equal(bindings:press("pad", "a"), "jump")
  t:equal(bindings:press("keys", "q"), nil)
  t:equal(ticks(bindings, 2), "jump+fire jump+fire")
end)

test("taps between two ticks are all seen, in their turn", function(t)
  local bindings = Bindings.new(CONTROLS)
  for _, key in ipairs { "left", "left", "space" } do tap(bindings, key) end
  t:equal(ticks(bindings, 5), "left none left jump none")
end)

test("a control is held until the last of its inputs is let go", function(t)
  local bindings = Bindings.new(CONTROLS)
  bindings:press("keys", "left")
  tap(bindings, "a")
  t:equal(ticks(bindings, 2), "left left")
  bindings:release("keys", "left")
  t:equal(bindings:take(), "none")
end)

test("nothing sticks after a clear, and a late release does no harm", function(t)
  local bindings = Bindings.new(CONTROLS)
  bindings:press("keys", "left")
  bindings:take()
  tap(bindings, "space")
  bindings:clear()
  bindings:release("keys", "left")
  t:equal(ticks(bindings, 2), "none none")
  bindings:press("keys", "left")
  t:equal(bindings:take(), "left")
end)

test("a stick is a pair of buttons that does not chatter", function(t)
  local bindings = Bindings.new(CONTROLS)
  t:equal({ bindings:lean("leftx", -0.5) }, {})
  t:equal({ bindings:lean("leftx", -0.7) }, { "leftx-" })
  t:equal({ bindings:lean("leftx", -0.5) }, {})
  t:equal({ bindings:lean("leftx", 1) }, { "leftx+", "leftx-" })
  t:equal({ bindings:lean("leftx", 0.1) }, { nil, "leftx+" })
end)

test("an input that is in use changes places with the one that it replaces", function(t)
  local bindings = Bindings.new(CONTROLS)
  t:equal({ bindings:bind("jump", "keys", 1, "x") }, { "fire", "space" })
  t:equal({ bindings:bind("jump", "keys", 2, "space") }, { "fire" })
  t:equal({ bindings:inputs("jump", "keys"), bindings:inputs("fire", "keys") }, { { "x", "space" }, {} })
  t:equal({ bindings:bind("left", "keys", 1, "a") }, {})
  t:equal(bindings:inputs("left", "keys"), { "a", "left" })
end)

test("no run of changes gives one input two uses", function(t)
  local bindings, keys, dice = Bindings.new(CONTROLS), { "left", "a", "space", "x", "q" }, 1
  local function roll(sides)
    dice = dice * 16807 % 2147483647
    return dice % sides + 1
  end
  for _ = 1, 300 do
    local name, key, used = CONTROLS[roll(3)].name, keys[roll(6)], {}
    bindings:bind(name, "keys", roll(2), key)
    if key then t:equal(bindings:control("keys", key), name) end
    for _, control in ipairs(CONTROLS) do
      for _, input in ipairs(bindings:inputs(control.name, "keys")) do
        t:equal(used[input], nil, input)
        used[input] = true
      end
    end
  end
end)

test("only changes are kept, and a reset forgets them", function(t)
  local chosen = {}
  Bindings.new(CONTROLS, chosen):bind("left", "pad", 1, nil)
  t:equal(chosen, { pad = { left = { "leftx-" } } })
  local later = Bindings.new(CONTROLS, chosen)
  t:equal(later:control("pad", "dpleft"), nil)
  later:reset()
  t:equal({ chosen, later:inputs("left", "pad") }, { {}, { "dpleft", "leftx-" } })
end)

test("a new default gives way to the player's choice, and damaged choices to the defaults", function(t)
  local bindings = Bindings.new(CONTROLS, { keys = { fire = { "a" }, jump = { 7 }, gone = { "left" } }, pad = 3 })
  t:equal({ bindings:inputs("left", "keys"), bindings:inputs("jump", "keys") }, { { "left" }, { "space" } })
  bindings:bind("fire", "pad", 1, "b")
  t:equal(bindings:control("pad", "b"), "fire")
end)

test("a wrong name is an error that gives the right one", function(t)
  t:fails(function() Bindings.new(CONTROLS):inputs("jumb", "keys") end, 'did you mean "jump"')
  t:fails(function() Bindings.new(CONTROLS):press("mouse", "1") end, 'a device is "keys" or "pad"')
end)
