-- Sprite animation from numbered PNG files, or from an Aseprite sheet and its JSON. See docs/animation.md.
local keys = require "hotdeck.keys"
local sheets = require "hotdeck.animation.sheets"
local timeline = require "hotdeck.animation.timeline"

---@class hotdeck.animation
local animation = {}

local OPTIONS = { tag = "string", duration = "number", direction = "string", repeats = "number" }

---@class hotdeck.animation.Options
---@field tag? string all the frames by default
---@field duration? number seconds a frame, in place of the sheet's own
---@field direction? hotdeck.animation.Direction in place of the tag's
---@field repeats? integer passes before it stops, in place of the tag's; 0 loops for ever

---@class hotdeck.Animation
---@field time number seconds since it began; set it to seek
---@field private path string
---@field private options hotdeck.animation.Options
---@field private sheet hotdeck.animation.Sheet
---@field private steps hotdeck.animation.Timeline of that sheet
local Animation = {}
Animation.__index = Animation

local function check(options)
  local problem = keys.check(options, OPTIONS)
  if problem then return problem end
  if options.duration and not (options.duration > 0 and options.duration < math.huge) then
    return '"duration" must be above 0 seconds'
  end
  return timeline.check(options)
end

---@package
---@param options hotdeck.animation.Options
function Animation:lay_out(options)
  local sheet = sheets.of(self.path)
  local tag = options.tag and sheet.tags[options.tag]
  if options.tag and not tag then error(self.path .. ": " .. keys.unknown("tag", options.tag, sheet.tags), 0) end
  self.steps = timeline.new(sheet.frames, tag or { from = 1, to = #sheet.frames }, options)
  self.sheet, self.options = sheet, options
end

---@private
---@return hotdeck.animation.Timeline
function Animation:timeline()
  if self.sheet ~= sheets.of(self.path) then self:lay_out(self.options) end
  return self.steps
end

local function with_tag(options, tag)
  return { tag = tag, duration = options.duration, direction = options.direction, repeats = options.repeats }
end

---Reads the files now, so that a mistake shows at once. Animations of one path share its pictures.
---@param path string a .json file, a folder of frames, or what the frames' names begin with, as in "art/walk"
---@param options? hotdeck.animation.Options
---@return hotdeck.Animation
function animation.new(path, options)
  options = options or {}
  local problem = type(path) ~= "string" and "expected a path, got " .. type(path) or check(options)
  if problem then error("animation.new: " .. problem, 2) end
  local self = setmetatable({ path = path, time = 0 }, Animation)
  self:lay_out(with_tag(options, options.tag))
  return self
end

---@param dt number seconds
function Animation:update(dt)
  self.time = self.time + dt
end

---Starts a tag from its beginning, unless it is the one that is playing.
---@param tag? string nil for all the frames
function Animation:play(tag)
  if tag == self.options.tag then return end
  self:lay_out(with_tag(self.options, tag))
  self.time = 0
end

---@return integer number of the frame that shows, counted from 1 among all the frames
---@return hotdeck.animation.Frame frame
function Animation:frame()
  return self:timeline():at(self.time)
end

---@return boolean finished whether its repeats are over; it stays on the last frame
function Animation:is_finished()
  return self.time >= self:timeline().length
end

---@return number width of the frame that shows, before any trimming
---@return number height
function Animation:size()
  local _, frame = self:frame()
  return frame.width, frame.height
end

---Takes what love.graphics.draw takes after the picture.
---@param x? number
---@param y? number
---@param angle? number
---@param scale_x? number
---@param scale_y? number
---@param origin_x? number
---@param origin_y? number
function Animation:draw(x, y, angle, scale_x, scale_y, origin_x, origin_y)
  local _, frame = self:frame()
  love.graphics.draw(frame.image, frame.quad, x or 0, y or 0, angle, scale_x, scale_y,
    (origin_x or 0) - frame.x, (origin_y or 0) - frame.y)
end

return animation
