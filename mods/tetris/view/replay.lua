-- Opens a replay to be watched, or says why it cannot be.
local navigator = require "view.navigator"
local records = require "view.records"
local rules = require "hotdeck.rules"

local replay = {}

local CANNOT = "This replay cannot be shown"

---@param text string
---@param name string its file's
---@param from? string the dialog of the main menu to go back to
function replay.watch(text, name, from)
  local me, why = rules.watch(text)
  if me then return navigator.go("watch", me, function() replay.watch(text, name, from) end, from) end
  navigator.open("message", CANNOT, name .. " is damaged, or was made under other rules.", why)
end

---@param file string in the folder of replays
---@param from? string
function replay.open(file, from)
  local text, why = records.read(file)
  if text then return replay.watch(text, file, from) end
  navigator.open("message", CANNOT, file .. " is missing from the save folder, or cannot be read.", why)
end

return replay
