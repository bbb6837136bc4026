-- A table that outlasts the match and the window: options, discoveries, statistics. It is for the view of a rules mod.
---@class hotdeck.profile
local profile = {}

local store = package.loaded["hotdeck.profile_store"]
local opened, opened_version

local function copy(value)
  if type(value) ~= "table" then return value end
  local copied = {}
  for key, inner in pairs(value) do copied[key] = copy(inner) end
  return copied
end

-- Gives data each named key that it lacks, at every depth. A list counts as one value.
local function fill(data, defaults)
  for key, default in pairs(defaults) do
    if type(key) == "string" then
      local is_table = type(default) == "table"
      if data[key] == nil or is_table and type(data[key]) ~= "table" then
        data[key] = copy(default)
      elseif is_table then
        fill(data[key], default)
      end
    end
  end
  return data
end

---@class hotdeck.ProfileOptions
---@field version? integer of the table's shape; 1 by default
---@field migrate? fun(data: table, from: integer): table? updates an older table, in place or by returning another

--- Returns the stored table, with the defaults for whatever it lacks. It holds tables, numbers, strings and booleans.
---@generic T: table
---@param defaults? T
---@param options? hotdeck.ProfileOptions
---@return T
function profile.open(defaults, options)
  if not store then error("only the view of a rules mod has a profile", 2) end
  options = options or {}
  local version, migrate = options.version or 1, options.migrate
  if type(version) ~= "number" or version < 1 or version % 1 ~= 0 then
    error("a profile's version is a whole number from 1, not " .. tostring(version), 2)
  end
  opened = store.read(version, function(data, from)
    if from < version and migrate then
      local worked, result = pcall(migrate, data, from)
      if not worked then return nil, tostring(result) end
      if type(result) == "table" then data = result end
    end
    return fill(data, defaults or {})
  end)
  opened_version = version
  return opened
end

--- Writes the table that open returned. It does not wait for the disk, and the runner reports any trouble.
function profile.save()
  if not opened then error("there is no profile to save: call open first", 2) end
  store.write(opened, opened_version)
end

return profile
