-- What the player can do. The rules decide what is allowed, and their refusals are shown.
local effects = require "view.effects"
local kit = require "view.kit"
local locale = require "hotdeck.locale"
local selection = require "view.selection"
local session = require "view.session"
local shown = require "view.shown"
local sound = require "hotdeck.sound"
local story = require "view.story"

local moves = {}

local NOTHING_BEATS = locale.mark "Nothing in your hand beats that"

---@type doudizhu.Play[]?, integer
local hints, hinted = nil, 0

local function refuse(reason)
  effects.notify(reason)
  sound.play "refuse"
end

---Whether an action is open on the table as it is shown.
---@param action string
---@param choice? any
---@return boolean
function moves.can(action, choice)
  return story.is_told() and not session.covered and session.view:can(action, choice) ~= nil
end

local function send_as(player, action, choice)
  local sent, reason, reported = player:send(action, choice)
  if sent or reported then effects.notify() else refuse(reason) end
  return sent
end

local function send(action, choice) return moves.can(action) and send_as(session.me, action, choice) end

---Call when the table has come to a new view.
function moves.begin_turn()
  hints, hinted = nil, 0
  effects.notify()
  if not moves.can "pass" then return end
  sound.play "turn"
  hints = moves.can "play" and session.me:query "hint" or nil
  if hints and #hints == 0 then effects.notify(NOTHING_BEATS) end
end

---@param amount integer
function moves.bid(amount) send("bid", amount) end

function moves.pass()
  if send "pass" then selection.clear() end
end

function moves.play()
  if send("play", selection.cards()) then selection.clear() end
end

---Raises the next of the rules' suggestions, going round.
function moves.hint()
  if not moves.can "play" then return end
  local reason
  if not hints then hints, reason = session.me:query "hint" end
  if not (hints and hints[1]) then return refuse(reason or NOTHING_BEATS) end
  hinted = hinted % #hints + 1
  selection.set(hints[hinted].cards)
  effects.notify()
end

---Asks for the next deal, for everyone at this keyboard.
function moves.ready()
  for _, player in ipairs(session.players) do
    if player:view():can "ready" then send_as(player, "ready") end
  end
end

---Turns up the hand of the player who has just taken the keyboard.
function moves.uncover()
  session.covered = false
  selection.clear()
  shown.catch_up()
  moves.begin_turn()
  kit.refresh()
end

return moves
