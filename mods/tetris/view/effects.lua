-- What flashes and flies over the field. Each effect is a function of its age, which runs from 0 to 1.
local cells = require "view.cells"
local look = require "view.look"
local well = require "view.well"

local effects = { jolt = 0 }

local MOST = 24 -- a replay at full speed would otherwise pile them up
local JOLT_DECAY, GRAVITY = 12, 22

---@type { age: number, seconds: number, draw: fun(age: number) }[]
local live = {}

local function add(seconds, draw)
  if #live == MOST then table.remove(live, 1) end
  live[#live + 1] = { age = 0, seconds = seconds, draw = draw }
end

function effects.clear()
  live, effects.jolt = {}, 0
end

---Knocks the field down a little.
---@param pixels number
function effects.knock(pixels)
  effects.jolt = math.max(effects.jolt, pixels)
end

---@param locked tetris.Cell[]
function effects.flash(locked)
  add(0.2, function(age)
    look.ink(look.white, 0.7 * (1 - age) ^ 2)
    for _, cell in ipairs(locked) do
      local x, y = well.place(cell[1], cell[2])
      cells.tile(cells.FLASH, x, y, well.size)
    end
  end)
end

---A streak above each column of a piece that was dropped.
---@param landed tetris.Cell[]
---@param distance integer
---@param colour number[]
function effects.trail(landed, distance, colour)
  local tops = {}
  for _, cell in ipairs(landed) do tops[cell[1]] = math.max(tops[cell[1]] or 0, cell[2]) end
  add(0.28, function(age)
    look.ink(colour, 0.55 * (1 - age))
    for column, top in pairs(tops) do
      local length = math.max(0, math.min(distance, well.rows - top)) * (1 - 0.6 * age)
      local x, y = well.place(column, top + 0.5 + length / 2)
      cells.tile(cells.TRAIL, x, y, well.size, length * well.size)
    end
  end)
end

local function beam(row, seconds)
  local x, y = well.place((well.columns + 1) / 2, row)
  add(seconds, function(age)
    look.ink(look.accent, 0.55 * (1 - age))
    cells.glow(x, y, well.w * (1.3 + age), well.size * 3.5)
    look.ink(look.white, (1 - age) ^ 2)
    local thickness = well.size * (1 - age) ^ 2
    love.graphics.rectangle("fill", well.x, y - thickness / 2, well.w, thickness)
  end)
end

local function shatter(row, info)
  local shards, random = {}, love.math.random
  for column = 1, #row.cells do
    shards[column] = {
      colour = well.colour(info, row.cells:sub(column, column)), spin = 12 * random() - 6,
      across = (column - (#row.cells + 1) / 2) * (0.4 + 1.2 * random()), up = 5 + 9 * random(),
    }
  end
  add(0.75, function(age)
    local size = well.size * 0.8 * (1 - age)
    for column, shard in ipairs(shards) do
      local x, y = well.place(column + shard.across * age, row.y + (shard.up - GRAVITY * age / 2) * age)
      look.ink(shard.colour, 1 - age * age)
      cells.tile(cells.BODY, x, y, size, size, shard.spin * age)
    end
  end)
end

---@param rows { y: integer, cells: string }[]
---@param seconds number until the next piece
---@param info tetris.Info
function effects.burst(rows, seconds, info)
  for _, row in ipairs(rows) do beam(row.y, math.max(0.3, seconds)) end
  for _, row in ipairs(rows) do shatter(row, info) end
end

---@param dt number
function effects.update(dt)
  effects.jolt = effects.jolt < 0.1 and 0 or effects.jolt * math.max(0, 1 - JOLT_DECAY * dt)
  for index = #live, 1, -1 do
    local effect = live[index]
    effect.age = effect.age + dt / effect.seconds
    if effect.age >= 1 then table.remove(live, index) end
  end
end

function effects.draw()
  for _, effect in ipairs(live) do effect.draw(effect.age) end
end

return effects
