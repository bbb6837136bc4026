-- Walks the poker table's focus about at random, and prints the cards and the buttons that it never came to.
local board = require "view.board"
local focus = require "view.focus"
local panels = require "view.panels"
local screen = require "view.screen"

local DIRECTIONS, STEPS = { "left", "right", "up", "down" }, 700

return function()
  local seen = {}
  for _ = 1, STEPS do
    focus.move(DIRECTIONS[math.random(#DIRECTIONS)])
    seen[focus.update() or screen.focused.id] = true
  end
  for zone, sprites in pairs(board.zones) do
    for index, sprite in ipairs(sprites) do
      if not seen[sprite] then print(zone, index) end
    end
  end
  for _, button in ipairs((panels.buttons())) do
    local has_a_card = button.id:find("^buy_") or button.id:find("^take_")
    if button.enabled and button.focusable ~= false and not has_a_card and not seen[button.id] then print(button.id) end
  end
end
