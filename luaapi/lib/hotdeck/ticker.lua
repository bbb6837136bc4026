-- Turns the time between frames into whole ticks, for the view of a real-time game.

-- After a stall, time is dropped rather than played while the player could not see.
local MOST_SECONDS = 0.1
-- A display at the game's own rate jitters about it, which would give some frames no tick and others two.
local SNAP = 0.1

---@class hotdeck.Ticker
---@field owed number the part of a tick that has passed, which is a little below 0 if the last was early
local Ticker = {}
Ticker.__index = Ticker

---@return hotdeck.Ticker
function Ticker.new()
  return setmetatable({ owed = 0 }, Ticker)
end

--- How many ticks are due after dt more seconds.
---@param dt number
---@param rate number ticks to a second, such as view.tick.rate
---@return integer
function Ticker:due(dt, rate)
  self.owed = self.owed + math.min(dt * rate, math.max(1, MOST_SECONDS * rate))
  local ticks = math.floor(self.owed + SNAP)
  self.owed = self.owed - ticks
  return ticks
end

return Ticker
