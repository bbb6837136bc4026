-- What has happened lately, in words, as one seat saw it. It draws nothing.
local locale = require "hotdeck.locale"

local T = locale.text
local MOST_LINES = 40

---@class hotdeck.ui.LogLine
---@field text string
---@field seat integer whose turn it was
---@field heading? boolean it starts a turn
---@field settled? boolean its action can no longer be cancelled

---@class hotdeck.ui.Log
---@field lines hotdeck.ui.LogLine[] oldest first
---@field half_done? boolean the latest action waits at a prompt
local Log = {}
Log.__index = Log

---@return hotdeck.ui.Log
function Log.new() return setmetatable({ lines = {} }, Log) end

---@param text string
---@param seat integer
---@param heading? boolean
function Log:add(text, seat, heading)
  table.insert(self.lines, { text = text, seat = seat, heading = heading })
  if #self.lines > MOST_LINES then table.remove(self.lines, 1) end
end

---Says that the action under way has ended.
function Log:settle()
  for _, line in ipairs(self.lines) do line.settled = true end
end

---Drops the lines of an action that was cancelled half done.
function Log:retract()
  while self.lines[1] and not self.lines[#self.lines].settled do table.remove(self.lines) end
end

---The stat that a token takes away from, if any.
---@param stats hotdeck.ui.Stat[]
---@param token string
---@return string?
function Log.stat_lessened_by(stats, token)
  for _, stat in ipairs(stats) do
    if stat.less == token then return stat.key end
  end
end

---How an event changed a number on its card, such as "-2 health".
---@param event table
---@param stats hotdeck.ui.Stat[]
---@return string? words
---@return number? by
function Log.change(event, stats)
  local name, old, new = event.property_name, event.previous_property_value, event.new_property_value
  if event.name == "card_token_modified" then
    name, old, new = event.token_name, event.previous_count, event.new_count
    local stat = Log.stat_lessened_by(stats, name)
    if stat then name, old, new = stat, new, old end
  elseif event.name ~= "card_properties_modified" then
    return nil
  end
  if type(old) ~= "number" or type(new) ~= "number" or old == new then return nil end
  return ("%+g %s"):format(new - old, T((name:gsub("_", " ")))), new - old
end

local function name_of(card)
  return card.hidden and T "a hidden card" or locale.name(card)
end

---The stock wording of an event, if it has one.
---@param event table
---@param stats hotdeck.ui.Stat[]
---@return string?
function Log.words(event, stats)
  local card, name = event.card, event.name
  if name == "undone" then return T "An action is taken back" end
  if type(card) ~= "table" then return nil end
  local change = Log.change(event, stats)
  if change then
    return ("%s: %s"):format(name_of(card), change)
  elseif name == "card_targeted" and type(event.targeting_source) == "table" then
    return T("{source} targets {card}", { source = name_of(event.targeting_source), card = name_of(card) })
  elseif name == "card_attached" and type(event.host) == "table" then
    return T("{card} is attached to {host}", { card = name_of(card), host = name_of(event.host) })
  elseif name == "card_flipped" and event.is_faceup then
    return T("{card} is revealed", { card = name_of(card) })
  elseif name == "destroyed" then
    return T("{card} is destroyed", { card = name_of(card) })
  elseif name == "moved" and event.from and event.from ~= event.to and (not card.hidden or event.from == "hand") then
    return T("{card} goes to the {zone}", { card = name_of(card), zone = (tostring(event.to):gsub("_", " ")) })
  end
end

return Log
