-- What stands beside the field: the hold, the previews, the figures and the goal.
local cells = require "view.cells"
local format = require "view.format"
local look = require "view.look"
local well = require "view.well"

local panels = {}

local WIDTH, TOP, HEADING, MARGIN = 170, 89, 34, 10
local HOLD = { x = 140, y = TOP, w = WIDTH, h = 124 }
local FIGURES = { x = 140, y = 439, w = WIDTH, h = 260 }
local NEXT = { x = 650, y = TOP, w = WIDTH, h = 0 }
local GOAL = { x = 650, y = 569, w = WIDTH, h = 130 }
local SLOT, MOST_SLOTS_HEIGHT, PREVIEW_CELL = 80, 400, 26
local SPENT = { 0.4, 0.43, 0.55 }

local function caption(text, area, y)
  look.ink(look.muted)
  look.write(text, area.x + area.w / 2, area.y + y, 15, area.w - 2 * MARGIN)
end

---@param preview tetris.Preview
local function draw_preview(preview, colour, x, y, height)
  local size = math.min(PREVIEW_CELL, (WIDTH - 2 * MARGIN) / preview.width, (height - MARGIN) / preview.height)
  x, y = x - (preview.width + 1) / 2 * size, y + (preview.height + 1) / 2 * size
  for _, cell in ipairs(preview.cells) do cells.draw(colour, x + cell[1] * size, y - cell[2] * size, size) end
end

---@param info tetris.Info
local function draw_hold(info)
  look.box(HOLD, look.panel)
  caption("HOLD", HOLD, 20)
  if not info.hold then return end
  local colour = info.can_hold and well.colour(info, info.hold.kind) or SPENT
  draw_preview(info.hold, colour, HOLD.x + WIDTH / 2, TOP + HEADING + SLOT / 2, SLOT)
end

---@param info tetris.Info
local function draw_next(info)
  local slot = math.min(SLOT, MOST_SLOTS_HEIGHT / #info.next)
  NEXT.h = HEADING + slot * #info.next + MARGIN
  look.box(NEXT, look.panel)
  caption("NEXT", NEXT, 20)
  for index, preview in ipairs(info.next) do
    local y = TOP + HEADING + (index - 0.5) * slot
    draw_preview(preview, well.colour(info, preview.kind), NEXT.x + WIDTH / 2, y, slot)
  end
end

local function figure(name, value, area, y, colour)
  caption(name, area, y)
  look.ink(colour or look.text)
  look.write(value, area.x + area.w / 2, area.y + y + 25, 28, area.w - 2 * MARGIN)
end

-- Digits differ in width, so a running clock stands still only if each has a place of its own.
local function draw_clock(text, x, y)
  local digit, mark = 17, 8
  local _, marks = text:gsub("%D", "")
  x = x - (digit * (#text - marks) + mark * marks) / 2
  for character in text:gmatch(".") do
    local width = character:match("%d") and digit or mark
    look.write(character, x + width / 2, y, 28)
    x = x + width
  end
end

---@param state tetris.PublicState
local function draw_figures(state)
  look.box(FIGURES, look.panel)
  figure("SCORE", format.count(state.score), FIGURES, 24, look.gold)
  figure("LEVEL", tostring(state.level), FIGURES, 85)
  figure("LINES", tostring(state.lines), FIGURES, 146)
  caption("TIME", FIGURES, 207)
  look.ink(look.text)
  draw_clock(format.time(state.frames), FIGURES.x + WIDTH / 2, FIGURES.y + 232)
end

-- Of several goals, the one that is furthest along.
local function nearest_goal(view)
  local goal, state, name, left, share = view.info.goal, view.state, "GOAL", "Endless", -1
  local function consider(done, needed, ...)
    if done / needed > share then share, name, left = done / needed, ... end
  end
  if goal.lines then consider(state.lines, goal.lines, "LINES LEFT", math.max(0, goal.lines - state.lines)) end
  if goal.level then consider(state.level, goal.level, "REACH LEVEL", goal.level) end
  if goal.seconds then
    local rate = view.tick.rate
    local frames = goal.seconds * rate
    consider(state.frames, frames, "TIME LEFT", format.clock(math.max(0, frames - state.frames + rate - 1)))
  end
  return name, tostring(left), math.max(0, math.min(1, share))
end

local function draw_goal(view, best)
  local name, left, share = nearest_goal(view)
  look.box(GOAL, look.panel)
  figure(name, left, GOAL, 24)
  look.ink(look.edge)
  love.graphics.rectangle("fill", GOAL.x + 20, GOAL.y + 74, WIDTH - 40, 6)
  look.ink(look.accent)
  love.graphics.rectangle("fill", GOAL.x + 20, GOAL.y + 74, (WIDTH - 40) * share, 6)
  caption(best and "BEST  " .. format.mark(best) or "NO BEST YET", GOAL, 105)
end

---@param view hotdeck.View
---@param best? tetris.Game the high score to beat
function panels.draw(view, best)
  local info = view.info
  look.ink(look.text)
  look.write(info.mode.name, HOLD.x + WIDTH / 2, 58, 28, WIDTH)
  look.write(info.ruleset.name, NEXT.x + WIDTH / 2, 58, 28, WIDTH)
  if info.has_hold then draw_hold(info) end
  if info.next[1] then draw_next(info) end
  draw_figures(view.state)
  draw_goal(view, best)
end

return panels
