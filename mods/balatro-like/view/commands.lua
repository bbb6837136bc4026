-- Everything the player can ask for. Buttons name these functions, and keys call them.
local assets = require "view.assets"
local board = require "view.board"
local director = require "view.director"
local effects = require "view.effects"
local palette = require "view.palette"
local rules = require "hotdeck.rules"
local run = require "view.run"
local selection = require "view.selection"
local stage = require "view.stage"

local commands = {}

-- The result only decides the feedback: the table changes when the director sees the rules change.
local function send(name, choice)
  if run.busy then return director.hurry() end
  local sent, reason, reported = run.me:send(name, choice)
  assets.play(sent and "button" or "refuse")
  if reason and not reported then effects.label(reason:match("[^\n]*"), palette.red, stage.MIDDLE, 300, 2) end
  return sent
end

---Sends an action that the view offers.
---@param action table
function commands.act(action)
  send(action)
end

---Sends the selected cards as the choice of an action.
---@param name string
function commands.send_selection(name)
  if run.selection_fits(name) and send(name, board.selection("hand")) and name == "answer" then
    board.lower_all("hand")
  end
end

---Uses a consumable. If it asks for cards and the selection suits, that is the answer.
---@param action table
function commands.use(action)
  if not send(action) then return end
  selection.inspect()
  if run.shows_prompt(run.me:view()) then commands.send_selection("answer") end
end

---Tells the rules where a dragged card was dropped.
---@param sprite view.Sprite
function commands.reorder(sprite)
  local sent = not run.busy and run.me:send("reorder", { card = sprite.card.id, position = board.position(sprite) })
  if not sent and not run.busy then board.sync(run.view) end
end

function commands.new_run()
  director.begin(rules.open())
end

function commands.toggle_hands()
  run.show_hands, run.stale = not run.show_hands, true
  assets.play("button")
end

function commands.toggle_sound()
  assets.muted, run.stale = not assets.muted, true
  assets.play("button")
end

---Closes, cancels or deselects the most recent thing.
function commands.back()
  if run.show_hands then
    commands.toggle_hands()
  elseif run.view:can("cancel") then
    send("cancel")
  elseif run.inspected then
    selection.inspect()
  else
    selection.clear()
  end
end

local function proceed()
  if run.busy then return director.hurry() end
  local onward = run.view:can("select_blind") or run.view:can("cash_out") or run.view:can("leave_shop")
  if onward then send(onward) else commands.send_selection(run.view.prompt and "answer" or "play") end
end

local function sort()
  local action = run.view:can("sort", run.view.state.sort == "rank" and "suit" or "rank")
  if action then send(action) end
end

local ALWAYS = { escape = commands.back, h = commands.toggle_hands, m = commands.toggle_sound }
local AT_TABLE = { space = proceed, s = sort, d = function() commands.send_selection("discard") end }

---@param key string
function commands.shortcut(key)
  if ALWAYS[key] then return ALWAYS[key]() end
  if run.show_hands or run.view.result then return end
  if AT_TABLE[key] then return AT_TABLE[key]() end
  local sprite = key:find("^%d$") and board.zones.hand[key == "0" and 10 or tonumber(key)]
  if sprite then selection.toggle(sprite) end
end

return commands
