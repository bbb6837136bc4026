local host = require "hotdeck.test.host"

--- What a test is given.
---@class hotdeck.Test
local Test = {}
Test.__index = Test

local SHOWN_DEPTH = 4

local function sorted_keys(tables)
  local keys, seen = {}, {}
  for _, t in ipairs(tables) do
    for key in pairs(t) do
      if not seen[key] then seen[key], keys[#keys + 1] = true, key end
    end
  end
  table.sort(keys, function(a, b)
    if type(a) == "number" and type(b) == "number" then return a < b end
    return type(a) .. tostring(a) < type(b) .. tostring(b)
  end)
  return keys
end

local function show(value, depth)
  if type(value) == "string" then return ("%q"):format(value) end
  if type(value) == "number" and tonumber(tostring(value)) ~= value then return ("%.17g"):format(value) end
  if type(value) ~= "table" then return tostring(value) end
  if depth == SHOWN_DEPTH then return "{...}" end
  local parts = {}
  for i, key in ipairs(sorted_keys { value }) do
    parts[i] = (key == i and "" or tostring(key) .. " = ") .. show(value[key], depth + 1)
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

--- Returns the path to the first difference, or nil if there is none.
local function difference(got, want, path, compared)
  if got == want or compared[got] and compared[got] == want then return nil end
  if type(got) ~= "table" or type(want) ~= "table" then return path end
  compared[got] = want -- so that a table that holds itself ends
  for _, key in ipairs(sorted_keys { got, want }) do
    local step = type(key) == "string" and "." .. key or "[" .. tostring(key) .. "]"
    local found = difference(got[key], want[key], path .. step, compared)
    if found then return found end
  end
end

--- Fails unless the two are equal, tables by their contents.
---@param got any
---@param want any
---@param label? string what is being compared
function Test.equal(_, got, want, label)
  local path = difference(got, want, "", {})
  if not path then return end
  local where = path == "" and "" or " (first difference at " .. path .. ")"
  error(("%sgot %s, want %s%s"):format(label and label .. ": " or "", show(got, 0), show(want, 0), where), 2)
end

--- Fails unless `fn` raises an error whose text holds `fragment`.
---@param fn function
---@param fragment string
function Test.fails(_, fn, fragment)
  local ok, message = pcall(fn)
  if ok then error(("got no error, want one with %q"):format(fragment), 2) end
  if not tostring(message):find(fragment, 1, true) then
    error(("got the error %q, want one with %q"):format(tostring(message), fragment), 2)
  end
end

---@class hotdeck.TestMatch
---@field seed? string|number the same for every test by default
---@field seats? integer
---@field options? table<string, number|boolean|string> as --set gives them
---@field start? string one of the game's starts, to run after setup
---@field give? table<string, any[]> what to put in each of seat 1's zones, after that
---@field state? table<string, any> keys to set in game.state, last

---@class hotdeck.TestPlayer: hotdeck.Player
---@field edit fun(self: hotdeck.TestPlayer, change: fun(game: hotdeck.Game)) reads or changes the match directly
--- The latest action's steps as indented text; "all" names hidden cards too.
---@field trace fun(self: hotdeck.TestPlayer, whole?: "all"): string
---@field hash fun(self: hotdeck.TestPlayer): string equal for equal states
---@field fork fun(self: hotdeck.TestPlayer, seed?: string|number): hotdeck.Fork?, string? as a bot's

--- Sets up a match, and returns a player for each seat.
---@param setup? hotdeck.TestMatch
---@return hotdeck.TestPlayer ...
function Test.match(_, setup)
  setup = setup or {}
  local players = host.match(setup)
  if setup.state then
    players[1]:edit(function(game)
      for key, value in pairs(setup.state) do game.state[key] = value end
    end)
  end
  return unpack(players)
end

--- `test("what holds", function(t) ... end)` declares a test.
---@class hotdeck.test
---@overload fun(name: string, body: fun(t: hotdeck.Test))
local test = {}

--- Reads one of the mod's JSON files.
---@param path string
---@return any
function test.data(path)
  return host.data(path)
end

return setmetatable(test --[[@as table]], {
  __call = function(_, name, body)
    if type(name) ~= "string" or type(body) ~= "function" then
      error('write test("what holds", function(t) ... end)', 2)
    end
    host.declare(name, function() body(setmetatable({}, Test)) end)
  end,
})
