-- Tells the rules' events one after another, and then shows the view that they led to.
-- Other seats need not wait for it: it hurries when it is behind, and gives up when it is far behind.
local events = require "hotdeck.events"
local pace = require "view.pace"
local reactions = require "view.reactions"
local session = require "view.session"
local shown = require "view.shown"

local story = {}

local BEAT = 0.45 -- between two events that came together
local AT_EASE, FAR_BEHIND = 6, 30 -- in events still to tell
local MOVES = { bid = true, played = true, passed = true }

local queue, untold = events.new(), {}
---@type hotdeck.View?
local told

---Forgets what is still to tell, and shows the table as it is.
function story.reset()
  queue:clear()
  untold, told = {}, nil
  shown.catch_up()
end

---Whether the table shows the latest view, so that the player may act on it.
---@return boolean
function story.is_told() return told == session.view end

---Ends the present event at once.
function story.skip() queue:finish() end

-- A seat that has already moved still seems to think first.
local function pause_before(event)
  if MOVES[event.name] then
    queue:add(function() shown.now.turn = event.seat end)
    queue:add { delay = pace.THINKING_TIME }
  elseif reactions[event.name] and not queue:is_busy() then
    queue:add { delay = BEAT }
  end
end

local function tell_next()
  local event = table.remove(untold, 1)
  if reactions[event.name] then
    told, shown.now.turn = nil, nil
    reactions[event.name](event, queue, untold[1])
  end
  if untold[1] then pause_before(untold[1]) end
end

---@param dt number
---@return boolean arrived whether it has just come to a new view
function story.update(dt)
  local undone = false
  for _, event in ipairs(session.poll()) do untold[#untold + 1], undone = event, undone or event.name == "undone" end
  if undone or #untold > FAR_BEHIND then story.reset() end
  queue.speed = math.max(1, #untold / AT_EASE)
  queue:update(dt)
  while untold[1] and not queue:is_busy() do tell_next() end
  if queue:is_busy() or story.is_told() then return false end
  session.follow_turn()
  shown.catch_up()
  told = session.view
  return true
end

return story
