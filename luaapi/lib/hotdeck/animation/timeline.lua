-- Which frame shows at which moment.
local keys = require "hotdeck.keys"

local timeline = {}

local DEFAULT_DURATION = 0.1
local SLACK = 1e-9 -- six steps of 1/60 s add up to a hair under 0.1

---@alias hotdeck.animation.Direction "forward"|"reverse"|"pingpong"|"pingpong_reverse"
local DIRECTIONS = {
  forward = {}, reverse = { backwards = true },
  pingpong = { bounces = true }, pingpong_reverse = { backwards = true, bounces = true },
}

---@class hotdeck.animation.Tag
---@field from integer its first frame, counted from 1
---@field to integer
---@field direction? hotdeck.animation.Direction
---@field repeats? integer each way of a pingpong counts as one

---@class hotdeck.animation.Timeline
---@field length number seconds until it stops; infinite for a loop
---@field package frames hotdeck.animation.Frame[]
---@field package steps { number: integer, ends: number }[] one cycle
---@field package last integer the number of the frame that it stops on
local Timeline = {}
Timeline.__index = Timeline

---@param playing { direction: any, repeats: any }
---@return string? problem
function timeline.check(playing)
  local direction, repeats = playing.direction, playing.repeats
  if direction ~= nil and not DIRECTIONS[direction] then return keys.unknown("direction", direction, DIRECTIONS) end
  if repeats ~= nil and not (type(repeats) == "number" and repeats >= 0 and repeats % 1 == 0) then
    return "the number of repeats must be whole, and 0 or more, not " .. tostring(repeats)
  end
end

-- A pingpong shows each end once as it turns there.
local function cycle_of(tag, direction)
  local numbers = {}
  for step = 0, tag.to - tag.from do numbers[step + 1] = direction.backwards and tag.to - step or tag.from + step end
  for index = direction.bounces and #numbers - 1 or 0, 2, -1 do numbers[#numbers + 1] = numbers[index] end
  return numbers
end

---@param frames hotdeck.animation.Frame[]
---@param tag hotdeck.animation.Tag
---@param options hotdeck.animation.Options
---@return hotdeck.animation.Timeline
function timeline.new(frames, tag, options)
  local direction = DIRECTIONS[options.direction or tag.direction or "forward"]
  local steps, period = {}, 0
  for index, number in ipairs(cycle_of(tag, direction)) do
    period = period + (options.duration or frames[number].duration or DEFAULT_DURATION)
    steps[index] = { number = number, ends = period }
  end
  local self = setmetatable({ frames = frames, steps = steps, length = math.huge }, Timeline)

  local repeats, count = options.repeats or tag.repeats or 0, tag.to - tag.from + 1
  if repeats > 0 then
    local shown = direction.bounces and count > 1 and repeats * (count - 1) + 1 or repeats * count
    local final = steps[(shown - 1) % #steps + 1]
    self.last, self.length = final.number, math.floor((shown - 1) / #steps) * period + final.ends - SLACK
  end
  return self
end

---@param time number seconds
---@return integer number
---@return hotdeck.animation.Frame frame
function Timeline:at(time)
  local steps, number = self.steps, self.last
  if time < self.length then
    local moment, index = (time + SLACK) % steps[#steps].ends, 1
    while index < #steps and moment >= steps[index].ends do index = index + 1 end
    number = steps[index].number
  end
  return number, self.frames[number]
end

return timeline
