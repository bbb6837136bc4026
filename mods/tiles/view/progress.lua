-- What outlasts a match: the levels that have been cleared, and whether the sound is off.
local profile = require "hotdeck.profile"

local progress = {}

local kept

function progress.open()
  kept = profile.open { cleared = {}, muted = false }
end

---@param level string its id
---@return boolean
function progress.is_cleared(level) return kept.cleared[level] == true end

---@param level string its id
function progress.note_cleared(level)
  kept.cleared[level] = true
  profile.save()
end

---@return boolean
function progress.is_muted() return kept.muted == true end

---@param muted boolean
function progress.set_muted(muted)
  kept.muted = muted
  profile.save()
end

return progress
