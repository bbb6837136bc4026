-- A window's prompts and nothing else. The host runs one above any game that does not show them itself.
local Question = require "hotdeck.ui.question"
local dialog = require "hotdeck.ui.dialog"
local locale = require "hotdeck.locale"
local widget = require "hotdeck.ui.widget"
local Marks = require "hotdeck.ui.marks"

local KEYS = { player = "table or function", skin = "table" }
local WIDTH, HEIGHT = 1024, 640

---@class hotdeck.ui.PromptOptions
---@field player hotdeck.Player|fun(): hotdeck.Player
---@field skin? hotdeck.ui.SkinSpec

---Each of its input methods takes LÖVE's arguments, and returns whether a prompt took the input.
---@class hotdeck.ui.Prompt: hotdeck.ui.Widget
---@field question? hotdeck.ui.Question
---@field private marks hotdeck.ui.Marks
local Prompt = {}
Prompt.__index = Prompt

---@param options hotdeck.ui.PromptOptions
---@return hotdeck.ui.Prompt? prompt
---@return string? problem
function Prompt.new(options)
  local self, problem = widget.new(options, KEYS, WIDTH, HEIGHT)
  if not self then return nil, problem end
  self.marks = Marks.new()
  return setmetatable(self, Prompt), nil
end

local function follow(self)
  local player = widget.player(self)
  self.viewport:fit(love.graphics.getDimensions())
  if player:view() == self.view then return end
  self.view = player:view()
  self.question = Question.of(self.view, function(action, choice)
    local _, reason, reported = player:send(action, choice)
    if reason and not reported then self.marks:float(locale.relay(reason), WIDTH / 2, HEIGHT / 2, self.skin.target) end
  end)
  dialog.hide(self.screen)
  if self.question then dialog.show(self.screen, self.question, self.skin) end
end

-- Several inputs may come in one frame, and each must meet the question that the last one left.
local function is_open(self)
  follow(self)
  self.screen:update()
  return self.question ~= nil
end

---@param dt number
function Prompt:update(dt)
  is_open(self)
  self.marks:update(dt)
end

function Prompt:draw()
  if not self.question then return end
  love.graphics.push("all")
  self.viewport:apply()
  self.screen:draw()
  self.marks:draw(self.skin, WIDTH)
  love.graphics.pop()
end

---@param x number
---@param y number
---@return boolean taken
function Prompt:mousemoved(x, y)
  local open = is_open(self)
  self.screen:mousemoved(self.viewport:to_design(x, y))
  return open
end

---@param x number
---@param y number
---@param button integer
---@return boolean taken
function Prompt:mousepressed(x, y, button)
  if not is_open(self) then return false end
  if button == 1 then self.screen:mousepressed(self.viewport:to_design(x, y)) end
  if button == 2 and self.question.cancel then self.question.cancel() end
  return true
end

---@param x number
---@param y number
---@param button integer
---@return boolean taken
function Prompt:mousereleased(x, y, button)
  if not is_open(self) then return false end
  if button == 1 then self.screen:mousereleased(self.viewport:to_design(x, y)) end
  return true
end

---@param key string
---@return boolean taken
function Prompt:keypressed(key)
  if not is_open(self) then return false end
  dialog.keypressed(self.screen, self.question, key)
  return true
end

return Prompt
