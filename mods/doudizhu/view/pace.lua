-- Has the bots answer a second after the table has come to rest. The runner counts from the last action instead.
local rules = require "hotdeck.rules"
local session = require "view.session"

local pace = { THINKING_TIME = 1 }

local READY_TIME = 0.2

local view, changed_at, resting = nil, 0, false

---Keeps the bots from acting until `update` lets them.
function pace.hold()
  rules.bot_delay, resting = math.huge, false
end

---@param at_rest boolean
function pace.update(at_rest)
  local now = love.timer.getTime()
  if view ~= session.view then view, changed_at, resting = session.view, now, false end
  if not at_rest then return pace.hold() end
  if resting then return end
  resting = true
  rules.bot_delay = now - changed_at + (session.view.phase == "scored" and READY_TIME or pace.THINKING_TIME)
end

return pace
