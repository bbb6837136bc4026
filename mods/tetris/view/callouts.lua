-- Words that name what the latest piece did: a list beside the field, and a banner across it.
local cells = require "view.cells"
local look = require "view.look"
local well = require "view.well"

---@class tetris.Callouts
---@field lines { text: string, colour: number[], size: number }[]
---@field banner? { text: string, colour: number[], age: number, seconds: number }
local callouts = { lines = {} }

local X, TOP, WIDTH = 225, 244, 190
local SECONDS, ARRIVAL, FADE = 1.8, 0.15, 0.4

local age = SECONDS

function callouts.clear()
  callouts.lines, callouts.banner, age = {}, nil, SECONDS
end

---Adds a line. Those of one moment show together, in place of any before.
---@param text string
---@param colour number[]
---@param size number
function callouts.say(text, colour, size)
  if age > 0 then callouts.lines, age = {}, 0 end
  table.insert(callouts.lines, { text = text, colour = colour, size = size })
end

---Starts a new list even within one frame, which may hold several pieces.
function callouts.next_piece()
  age = math.max(age, 1e-6)
end

---@param text string
---@param colour number[]
---@param seconds? number
function callouts.announce(text, colour, seconds)
  callouts.banner = { text = text, colour = colour, age = 0, seconds = seconds or SECONDS }
end

---@param dt number
function callouts.update(dt)
  local banner = callouts.banner
  age = age + dt
  if banner then banner.age = banner.age + dt end
  if banner and banner.age >= banner.seconds then callouts.banner = nil end
end

local function fading(passed, seconds)
  return math.min(1, (seconds - passed) / math.min(FADE, seconds / 3)), math.max(0, 1 - passed / ARRIVAL) ^ 2
end

function callouts.draw_list()
  if age >= SECONDS then return end
  local y, alpha, early = TOP, fading(age, SECONDS)
  for index, line in ipairs(callouts.lines) do
    look.ink(line.colour, alpha * (1 - early))
    look.write(line.text, X + 20 * index * early, y + line.size / 2, line.size, WIDTH)
    y = y + line.size + 5
  end
end

function callouts.draw_banner()
  local banner = callouts.banner
  if not banner then return end
  local x, y, alpha, early = well.x + well.w / 2, well.y + well.h * 0.36, fading(banner.age, banner.seconds)
  look.ink(banner.colour, 0.25 * alpha)
  cells.glow(x, y, 460, 170)
  love.graphics.push()
  love.graphics.translate(x, y)
  love.graphics.scale(1, 1 - 0.9 * early)
  look.ink(banner.colour, alpha)
  look.write(banner.text, 0, 0, 56, 280)
  love.graphics.pop()
end

return callouts
