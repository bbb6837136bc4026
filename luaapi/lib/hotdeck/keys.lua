-- Checks the named keys of a table that a mod hands to a stock module.
local spelling = require "hotdeck.spelling"

local keys = {}

---Describes a name that is not among a table's keys.
---@param what string
---@param name any
---@param set table<string, any>
---@return string
function keys.unknown(what, name, set)
  return ('unknown %s "%s"%s'):format(what, tostring(name), spelling.hint(name, set))
end

---@param spec any
---@param types table<string, string> by key, such as "number or table" or "any"
---@return string? problem
function keys.check(spec, types)
  if type(spec) ~= "table" then return "expected a table, got " .. type(spec) end
  for key, value in pairs(spec) do
    if type(key) ~= "number" then
      local want = types[key]
      if not want then return keys.unknown("key", key, types) end
      if want ~= "any" and not want:find(type(value), 1, true) then
        return ('"%s" must be a %s, got %s'):format(key, want, type(value))
      end
    end
  end
end

return keys
