-- The window during a run. It knows no rules: it draws the match's view, animates its events and sends actions.
local board = require "view.board"
local commands = require "view.commands"
local director = require "view.director"
local effects = require "view.effects"
local panels = require "view.panels"
local pointer = require "view.pointer"
local rules = require "hotdeck.rules"
local run = require "view.run"
local screen = require "view.screen"
local stage = require "view.stage"

local play = {
  ---Called with "run_info", "deck", "pause", "sandbox", "new_run" or "menu".
  ---@type fun(name: string)
  on_request = function() end,
  ---Called with each event of the rules, as it is shown.
  ---@type fun(event: table)
  on_event = function() end,
}

local STATES = { blinds = "blind_select", round = "hand", payout = "payout", shop = "shop", pack = "pack" }
local KEYS = { confirm = "return", back = "escape", primary = "space", secondary = "d", sort = "s" }

---@param me table the player's handle on a match
function play.begin(me)
  director.begin(me)
  play.update(0)
end

---@return table me
function play.me() return run.me end

---The state that the animation has reached.
---@return string
function play.state()
  if run.view.result then return run.view.result.winners[1] and "win" or "game_over" end
  return STATES[run.view.phase] or "win"
end

---@param dt number
function play.update(dt)
  director.update(dt)
  rules.own_prompts = run.busy or run.shows_prompt(run.me:view())
  panels.update(dt)
  board.update(dt)
  effects.update(dt)
  pointer.update()
  screen:update()
end

---Draws the table. The caller has drawn the stage, which it also updates and resizes.
function play.draw() screen:draw() end

function play.moved(x, y) pointer.moved(x, y) end

function play.pressed(x, y, button)
  if button == 1 then pointer.pressed(x, y) elseif button == 2 then commands.back() end
end

function play.released(x, y, button)
  if button == 1 then pointer.released(x, y) end
end

---@param name string a command of view.input
function play.command(name)
  if name == "run_info" or name == "deck" or name == "pause" then return play.on_request(name) end
  local key = KEYS[name] or name
  if not screen:keypressed(key) then commands.shortcut(key) end
end

---@param key string a key that is no command
function play.key(key) commands.shortcut(key) end

---Builds the panels again, after a change of language or size.
function play.refresh() run.stale = true end

---Where something is, for the tutorial to point at.
---@param name string
---@return { x: number, y: number, w: number, h: number }?
function play.region(name)
  local row = board.ROWS[name]
  if row then return { x = row.x - row.width / 2, y = row.y - 80, w = row.width, h = 160 } end
  return screen:find(name) or { x = stage.MIDDLE - 340, y = 240, w = 680, h = 430 }
end

return play
