local host = require "hotdeck.test.host"

--- What a test is given.
---@class hotdeck.Test
local Test = {}
Test.__index = Test

local SHOWN_DEPTH, SHOWN_LENGTH = 4, 300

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

local function quote(text) return (("%q"):format(text):gsub("\\\n", "\\n")) end

local function is_name(key) return type(key) == "string" and key:find("^[%a_][%w_]*$") ~= nil end

local function show(value, depth)
  if type(value) == "string" then return quote(value) end
  if type(value) == "number" and tonumber(tostring(value)) ~= value then return ("%.17g"):format(value) end
  if type(value) ~= "table" then return tostring(value) end
  if depth == SHOWN_DEPTH then return "{...}" end
  local parts, length = {}, 0
  for i, key in ipairs(sorted_keys { value }) do
    if length > SHOWN_LENGTH then
      parts[i] = "..."
      break
    end
    local label = key == i and "" or is_name(key) and key .. " = " or "[" .. show(key, depth + 1) .. "] = "
    parts[i] = label .. show(value[key], depth + 1)
    length = length + #parts[i] + #", "
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

--- Returns the path to the first difference and the two values there, or nil if there is none.
local function difference(got, want, path, compared)
  if got == want or compared[got] and compared[got] == want then return nil end
  if type(got) ~= "table" or type(want) ~= "table" then return path, got, want end
  compared[got] = want -- so that a table that holds itself ends
  for _, key in ipairs(sorted_keys { got, want }) do
    local step = is_name(key) and "." .. key or "[" .. show(key, 0) .. "]"
    local found, got_there, want_there = difference(got[key], want[key], path .. step, compared)
    if found then return found, got_there, want_there end
  end
end

local function contrast(got, want) return ("got %s, want %s"):format(show(got, 0), show(want, 0)) end

-- With a dot the arguments shift, and t.equal(1, nil) would pass.
local function need_colon(self, method)
  if getmetatable(self) ~= Test then error(("call it with a colon: t:%s(...)"):format(method), 3) end
end

--- Fails unless the two are equal, tables by their contents.
---@param got any
---@param want any
---@param label? string what is being compared
function Test:equal(got, want, label)
  need_colon(self, "equal")
  local path, got_there, want_there = difference(got, want, "", {})
  if not path then return end
  local where = path == "" and "" or ("\nfirst difference at %s: %s"):format(path, contrast(got_there, want_there))
  error((label and tostring(label) .. ": " or "") .. contrast(got, want) .. where, 2)
end

--- Fails unless `fn` raises an error whose text holds `fragment`.
---@param fn function
---@param fragment string
function Test:fails(fn, fragment)
  need_colon(self, "fails")
  if type(fn) ~= "function" or type(fragment) ~= "string" then
    error('write t:fails(function() ... end, "part of the message")', 2)
  end
  local ok, message = pcall(fn)
  if ok then error(("got no error, want one with %s"):format(quote(fragment)), 2) end
  if not tostring(message):find(fragment, 1, true) then
    error(("got the error %s, want one with %s"):format(quote(tostring(message)), quote(fragment)), 2)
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
function Test:match(setup)
  need_colon(self, "match")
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
