-- Tiled makes a new property a string unless it is told otherwise, so "Kinds" = "8" has to mean kinds = 8.

local properties = {}

local WORDS = { ["true"] = true, ["false"] = false }

---@generic T
---@param named table<string, T>
---@return table<string, T>
function properties.in_lower_case(named)
  local lowered = {}
  for name, given in pairs(named) do lowered[name:lower()] = given end
  return lowered
end

local function meaning(name, given)
  if given == "" then return nil end
  if type(given) ~= "string" or name == "name" then return given end
  local switch = WORDS[given:lower()]
  if switch ~= nil then return switch end
  return tonumber(given) or given
end

--- The custom properties of some parts of a map, where a later part's win.
---@param ... { properties: table<string, any> }?
---@return table<string, any>
function properties.of(...)
  local all = {}
  for _, part in ipairs { ... } do
    for name, given in pairs(properties.in_lower_case(part.properties)) do all[name] = meaning(name, given) end
  end
  return all
end

return properties
