-- Each card, hero, relic and weather does what its text says. The cases are in tests/cases.

local test = require "hotdeck.test"
local support = require "tests.support"

local tested = {}

for _, file in ipairs { "ember", "tide", "grove", "dusk", "neutral", "others" } do
  for _, case in ipairs(require("tests.cases." .. file)) do
    local id = case[1]
    tested[id] = true
    test(id .. ": " .. table.concat(case.moves, ", "), function(t)
      local me = support.check(t, case)
      if case.also then case.also(t, me) end
      if case.text then me:edit(function(game) t:equal(game:spawn(id).text, case.text) end) end
    end)
  end
end

test("nothing is without a case", function(t)
  t:match {}:edit(function(game)
    for _, kind in ipairs { "card", "hero", "relic", "weather" } do
      for _, definition in ipairs(game:definitions(kind)) do
        assert(tested[definition.key], definition.key .. " needs a case in tests/cases")
      end
    end
  end)
end)

local function has_function(value)
  if type(value) ~= "table" then return type(value) == "function" end
  for _, inner in pairs(value) do
    if has_function(inner) then return true end
  end
  return false
end

test("there are 60 cards or more, and 50 or more of them are only data", function(t)
  t:match {}:edit(function(game)
    local cards = game:definitions("card")
    local coded = cards:filter(function(card) return has_function(card.scripts) end)
    assert(#cards >= 60 and #cards - #coded >= 50)
    assert(coded:find("funhouse_mirror"), "a card with a function was not noticed")
  end)
end)
