-- Says that something cannot be done, and why.
local kit = require "view.kit"
local look = require "view.look"

local WIDTH = 600

---@type tetris.Screen
local message = {}

local title, text, detail

function message.enter(...)
  title, text, detail = ...
end

function message.build()
  local rows = { kit.note(text, WIDTH, 2, look.text), kit.note(detail or "", WIDTH, 2), kit.back() }
  return kit.dialog(title, rows, look.gold)
end

return message
