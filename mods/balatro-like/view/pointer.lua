-- The mouse: the interface has first claim on it, and the cards get the rest, to hover, click and drag.
local board = require "view.board"
local commands = require "view.commands"
local director = require "view.director"
local faces = require "view.faces"
local screen = require "view.screen"
local selection = require "view.selection"

local pointer = {}

local DRAG_DISTANCE = 12
local NOWHERE = -1e6
local mouse_x, mouse_y = NOWHERE, NOWHERE
local press

---The card under the mouse, and how far right of its middle that is, from -1 to 1.
---@return view.Sprite?
---@return number?
function pointer.card()
  if board.dragged or screen.covered and screen.covered.z > board.Z then return nil end
  local sprite = board.at(mouse_x, mouse_y)
  return sprite, sprite and (mouse_x - sprite.goal_x) / (faces.WIDTH / 2)
end

local function drag(sprite)
  sprite.goal_x, sprite.goal_y, sprite.goal_angle = mouse_x + press.offset_x, mouse_y + press.offset_y, 0
  local position = 1
  for _, other in ipairs(board.zones[sprite.zone]) do
    if other ~= sprite and other.goal_x < sprite.goal_x then position = position + 1 end
  end
  if position ~= board.position(sprite) then board.put(sprite, sprite.zone, position) end
end

---@param x number
---@param y number
function pointer.moved(x, y)
  mouse_x, mouse_y = x, y
  screen:mousemoved(x, y)
  if not press then return end
  local far = math.abs(x - press.x) + math.abs(y - press.y) > DRAG_DISTANCE
  if far and not board.dragged and commands.can_move(press.sprite) then
    board.dragged = press.sprite
    selection.inspect()
  end
  if board.dragged then drag(board.dragged) end
end

---Puts back whatever is held, and points at nothing.
function pointer.leave()
  local dragged = board.dragged
  board.dragged, press = nil, nil
  if dragged then board.put(dragged, dragged.zone, dragged.card.position) end
  pointer.moved(NOWHERE, NOWHERE)
end

---@param x number
---@param y number
function pointer.pressed(x, y)
  pointer.leave()
  mouse_x, mouse_y = x, y
  screen:mousepressed(x, y)
  director.hurry()
  local sprite = pointer.card()
  press = sprite and { sprite = sprite, x = x, y = y, offset_x = sprite.goal_x - x, offset_y = sprite.goal_y - y }
  if not sprite and not screen.hovered then selection.inspect() end
end

---@param x number
---@param y number
function pointer.released(x, y)
  local dragged, sprite = board.dragged, press and press.sprite
  board.dragged, press = nil, nil
  screen:mousereleased(x, y)
  if not sprite or not sprite.zone then return end
  if not dragged then return commands.choose(sprite) end
  board.arrange(sprite.zone)
  local position = assert(board.position(sprite))
  if position ~= sprite.card.position then
    commands.reorder(sprite, position)
  elseif sprite.zone == "hand" and math.abs(x - sprite.goal_x) < faces.WIDTH / 2 then
    commands.choose(sprite) -- a hasty click that slid a little
  end
end

return pointer
