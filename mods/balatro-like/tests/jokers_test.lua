-- Each joker's case is its text, and then trials of it: see tests/jokers/trial.lua.
local test = require "hotdeck.test"
local trial = require "tests.jokers.trial"

local EXPECTED = {
  "points", "earns", "income", "made", "jokers", "levels", "hands", "discards", "hand_size", "deck_size",
}
local SETUP = { "own", "with", "boss", "start", "answer" }
local COPIED = { "points", "earns", "made", "levels", "hands", "discards", "deck_size", "state" }

-- A copy of one of these is not like a second one. tests/copying_test.lua has them.
local NO_TWIN = {
  anvil = true, flytrap = true, gavel = true, leech = true, parrot = true, piranha = true, understudy = true,
}

local cases = {}
for _, group in ipairs { "hands", "cards", "readers", "growers", "rules", "income", "makers" } do
  for id, case in pairs(require("tests.jokers." .. group)) do cases[id] = case end
end

local function only(keys, values)
  local picked = {}
  for _, key in ipairs(keys) do picked[key] = values[key] end
  return picked
end

local function try(t, id, setup, label)
  local seen, me = trial.run(t, id, setup)
  local wanted, given = only(EXPECTED, setup), only(SETUP, setup)
  for key in pairs(setup) do
    assert(type(key) == "number" or key == "now" or key == "check" or wanted[key] or given[key], "unknown key " .. key)
  end
  assert(next(wanted) or setup.now or setup.check, label .. " expects nothing")
  for key, value in pairs(wanted) do t:equal(seen[key], value, label .. ": " .. key) end
  if setup.now then assert(seen.text:find(setup.now, 1, true), label .. ": it says " .. seen.text) end
  if setup.check then setup.check(t, me) end
end

--- A copier does what a second joker of the same sort would do in its place, and leaves the first as that would be.
local function try_copiers(t, id, setup, label)
  local twins = only(COPIED, trial.run(t, id, setup, { true, true }))
  for _, lineup in ipairs { { "parrot", true }, { true, "understudy" } } do
    t:equal(only(COPIED, trial.run(t, id, setup, lineup)), twins, label .. ", copied")
  end
end

for id, case in pairs(cases) do
  test(id .. ": " .. case[1], function(t)
    local joker = t:match { give = { jokers = { id } } }:view():zone("jokers")[1]
    t:equal(joker.text, case[1])
    assert(#case > 1, "it has no trial")
    for i = 2, #case do
      try(t, id, case[i], "trial " .. i - 1)
      if joker.copyable and not NO_TWIN[id] then try_copiers(t, id, case[i], "trial " .. i - 1) end
    end
  end)
end

test("every joker has a case", function(t)
  for _, joker in ipairs(t:match {}:query("catalogue", "joker")) do
    assert(cases[joker.key] or not joker.definition:find("^balatro%-like:"), joker.key .. " has none in tests/jokers")
  end
end)
