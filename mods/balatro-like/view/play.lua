-- The window during a run. It knows no rules: it draws the match's view, animates its events and sends actions.
local assets = require "view.assets"
local board = require "view.board"
local commands = require "view.commands"
local director = require "view.director"
local effects = require "view.effects"
local focus = require "view.focus"
local highlight = require "view.highlight"
local input = require "view.input"
local panels = require "view.panels"
local pointer = require "view.pointer"
local profile = require "view.profile"
local rules = require "hotdeck.rules"
local run = require "view.run"
local screen = require "view.screen"
local selection = require "view.selection"

---@alias view.Area { x: number, y: number, w: number, h: number }

local play = {
  ---Called with "run_info", "deck", "pause", "sandbox", "new_run" or "menu".
  ---@type fun(name: string)
  on_request = function() end,
  ---Called with each event of the rules, as it is shown.
  ---@type fun(event: table)
  on_event = function() end,
}

local STATES = { blinds = "blind_select", round = "hand", payout = "payout", shop = "shop", pack = "pack", won = "win" }
local COMMANDS = {
  confirm = focus.confirm, primary = commands.primary, secondary = commands.secondary, sort = commands.sort,
  run_info = commands.request, deck = commands.request, pause = commands.request,
  shift_left = function() focus.shift(-1) end,
  shift_right = function() focus.shift(1) end,
  back = function()
    if not commands.back() and input.device == "keys" then commands.request("pause") end
  end,
}
for _, direction in ipairs { "left", "right", "up", "down" } do
  COMMANDS[direction] = function()
    focus.move(direction)
    assets.play("tick")
  end
end

local device -- the one that the panels were built for

function run.request(name) play.on_request(name) end

---@param me hotdeck.Player
function play.begin(me)
  pointer.leave()
  director.begin(me)
  focus.reset()
  play.update(0)
end

---@return hotdeck.Player
function play.me() return run.me end

---The state that the animation has reached.
---@return string
function play.state()
  if run.view.result then return run.view.result.winners[1] and "win" or "game_over" end
  return STATES[run.view.phase] or "hand"
end

---Builds the panels again, after a change of language, size or options.
function play.refresh()
  run.stale = true
  highlight.forget()
  if run.me then selection.refresh() end
end

---@param dt number
---@param covered? boolean another screen has the input
function play.update(dt, covered)
  if device ~= input.device then device, run.stale = input.device, true end
  director.update(dt, play.on_event)
  rules.own_prompts = run.busy or run.shows_prompt(run.view)
  panels.update(dt)
  if covered then
    pointer.leave()
    highlight.show(nil, false)
  elseif device == "mouse" then
    local sprite, tilt = pointer.card()
    highlight.show(sprite, false, tilt)
  else
    highlight.show(focus.update(), true)
  end
  local pace = math.sqrt(profile.options.speed) -- a flight or a label stays readable at any speed
  board.update(dt * pace)
  effects.update(dt * pace)
  screen:update()
end

---Draws the table, over a stage that the caller has drawn.
function play.draw() screen:draw() end

---@param x number in design pixels
---@param y number
function play.moved(x, y) pointer.moved(x, y) end

---@param x number
---@param y number
---@param button integer
function play.pressed(x, y, button)
  if button == 1 then pointer.pressed(x, y) elseif button == 2 then commands.back() end
end

---@param x number
---@param y number
---@param button integer
function play.released(x, y, button)
  if button == 1 then pointer.released(x, y) end
end

---@param name string a command of view.input
function play.command(name)
  pointer.leave()
  focus.update()
  if COMMANDS[name] then COMMANDS[name](name) end
end

---A digit selects that card of the hand.
---@param key string
function play.key(key)
  local sprite = key:find("^%d$") and not run.view.result and board.zones.hand[key == "0" and 10 or tonumber(key)]
  if sprite then selection.toggle(sprite) end
end

---Where something is, for the tutorial to point at.
---@param name "hand"|"jokers"|"consumables"|"score"|"target"|"play"|"discard"|"shop"|"blinds"
---@return view.Area?
function play.region(name)
  local row = board.ROWS[name]
  if not row then return (screen:find(name)) end
  local above = 78 + math.max(0, row.raise or 0)
  return { x = row.x - row.width / 2 - 12, y = row.y - above, w = row.width + 24, h = above + (row.fan and 86 or 78) }
end

return play
