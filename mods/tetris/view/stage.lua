-- Shows the present match, whoever plays it: the player, the bot or a replay.
local callouts = require "view.callouts"
local effects = require "view.effects"
local field = require "view.field"
local panels = require "view.panels"
local reactions = require "view.reactions"
local records = require "view.records"
local sound = require "view.sound"
local stack = require "view.stack"
local well = require "view.well"

---@class tetris.Stage
---@field me hotdeck.Player
---@field view hotdeck.View
---@field ended number the seconds since the result
local stage = { ended = 0 }

local GREY_ROWS_A_SECOND = 30

local best, silent

local function follow(dt)
  local view = stage.me:view()
  local arrived = view.result and not stage.view.result
  stage.view, stage.ended = view, view.result and stage.ended + dt or 0
  well.fit(view.info.width, view.info.height)
  if arrived and not silent then sound.play(view.result.winners[1] and "win" or "lose") end
end

---@param me hotdeck.Player
---@param quietly? boolean with no sound effects
function stage.sit(me, quietly)
  stage.me, stage.view, silent = me, me:view(), quietly
  best = records.best(stage.view.info.mode, stage.view.info.ruleset.id)[1]
  stack.forget()
  effects.clear()
  callouts.clear()
  stage.update(0)
end

---@param dt number which a replay speeds up or stops
function stage.update(dt)
  stack.update(dt)
  effects.update(dt)
  callouts.update(dt)
  follow(dt)
  local view = stage.view
  for _, event in ipairs(stage.me:events()) do
    if reactions[event.name] then
      local name, semitones = reactions[event.name](event, view)
      if name and not silent then sound.play(name, semitones) end
    end
  end
  local lost = view.result and not view.result.winners[1]
  stack.follow(view, lost and math.min(2 * well.rows, math.floor(stage.ended * GREY_ROWS_A_SECOND)) or 0)
end

function stage.draw_field()
  love.graphics.push()
  love.graphics.translate(0, effects.jolt)
  field.draw(stage.view)
  effects.draw()
  callouts.draw_banner()
  love.graphics.pop()
end

function stage.draw()
  panels.draw(stage.view, best)
  callouts.draw_list()
  stage.draw_field()
end

return stage
