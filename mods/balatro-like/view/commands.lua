-- Everything the player can ask for. Buttons name these functions, and keys call them.
local assets = require "view.assets"
local board = require "view.board"
local director = require "view.director"
local effects = require "view.effects"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local run = require "view.run"
local selection = require "view.selection"
local stage = require "view.stage"

local commands = {}

local PRIMARY = { "select_blind", "play", "cash_out", "leave_shop", "play_on" }
local SECONDARY = { "skip_blind", "discard", "reroll", "skip_pack" }

---@param reason? string
function commands.refuse(reason)
  assets.play("refuse")
  if reason then effects.label(reason, palette.red, stage.MIDDLE, 300, 2) end
end

-- The result only decides the feedback: the table changes when the director sees the rules change.
local function send(action, choice)
  local sent, reason, reported = run.me:send(action, choice)
  if sent then
    assets.play("button")
  else
    commands.refuse(reason and not reported and locale.relay(reason:match("[^\n]*")) or nil)
  end
  return sent
end

-- Until the table has caught up with the rules, asking for anything only hurries it.
local function is_ready()
  if not run.busy and run.me:view() == run.view then return true end
  director.hurry()
  return false
end

local function send_selection(action)
  if not run.selection_fits(action) then return end
  if send(action.name, selection.cards()) and action.name == "answer" then selection.clear() end
end

---Sends an action that the view offers, with the selected cards if it picks some.
---If it then asks for cards, as a consumable may, and the selection suits, that is the answer.
---@param action hotdeck.Action
function commands.act(action)
  if not is_ready() then return end
  if action.pick and not run.selection_fits(action) then return commands.refuse() end
  if action.pick then return send_selection(action) end
  if send(action) and run.picked > 0 and run.shows_prompt(run.me:view()) then
    send_selection(run.me:view():can("answer"))
  end
end

---Asks for a screen that is not the table's.
---@param name string
function commands.request(name)
  assets.play("button")
  run.request(name)
end

---What a click does to a card that the player owns.
---@param sprite view.Sprite
function commands.choose(sprite)
  if sprite.zone == "hand" then
    selection.toggle(sprite)
  elseif (sprite.zone == "jokers" or sprite.zone == "consumables") and not run.view.prompt then
    selection.inspect(sprite)
  else
    sprite.jolt = 0.5
  end
end

---@param sprite view.Sprite
---@return boolean
function commands.can_move(sprite)
  local row = board.ROWS[sprite.zone]
  return row ~= nil and row.movable == true and not run.busy and run.view:can("reorder") ~= nil
end

---Moves a card along its row.
---@param sprite view.Sprite
---@param position integer
---@return boolean moved
function commands.reorder(sprite, position)
  local move = { zone = sprite.zone, from = sprite.card.position, position = position }
  local moved = is_ready() and run.me:send("reorder", move) == true
  board.put(sprite, sprite.zone, moved and position or move.from)
  if moved then assets.play("deal", 1.2) end
  return moved
end

---Closes, cancels or deselects the most recent thing.
---@return boolean done false if there was nothing
function commands.back()
  local cancel = run.view:can("cancel")
  if run.inspected then
    selection.inspect()
  elseif cancel then
    commands.act(cancel)
  else
    return selection.clear()
  end
  return true
end

local function act_on_first(names)
  for _, name in ipairs(names) do
    local action = run.view:can(name)
    if action then return commands.act(action) end
  end
  director.hurry()
end

---Goes on: deals, plays, confirms, collects or leaves the shop.
function commands.primary()
  local answer = run.view:can("answer")
  if answer and answer.pick then commands.act(answer) else act_on_first(PRIMARY) end
end

---The other thing to do: skips, discards or rerolls.
function commands.secondary()
  act_on_first(SECONDARY)
end

function commands.sort()
  local action = run.view:can("sort", run.view.state.sort == "rank" and "suit" or "rank")
  if action then commands.act(action) end
end

return commands
