-- The mouse: the interface has first claim on it, and the cards get the rest, to hover, click and drag.
local board = require "view.board"
local commands = require "view.commands"
local director = require "view.director"
local faces = require "view.faces"
local run = require "view.run"
local screen = require "view.screen"
local selection = require "view.selection"
local tooltips = require "view.tooltips"

local pointer = {}

local DRAG_DISTANCE = 12
local BUTTONS_HEIGHT = 52 -- left free under an inspected card
local DRAGGABLE = { hand = true, jokers = true, consumables = true }
local mouse_x, mouse_y = -1000, -1000
local hovered, described, press

local function card_under_mouse()
  if screen.covered and screen.covered.z > board.Z then return nil end
  return board.at(mouse_x, mouse_y)
end

local function drag(sprite)
  sprite.goal_x, sprite.goal_y, sprite.goal_angle = mouse_x + press.offset_x, mouse_y + press.offset_y, 0
  local position = 1
  for _, other in ipairs(board.zones[sprite.zone]) do
    if other ~= sprite and other.goal_x < sprite.goal_x then position = position + 1 end
  end
  if position ~= board.position(sprite) then board.put(sprite.card, sprite.zone, position) end
end

function pointer.moved(x, y)
  mouse_x, mouse_y = x, y
  screen:mousemoved(x, y)
  if not press then return end
  local far = math.abs(x - press.x) + math.abs(y - press.y) > DRAG_DISTANCE
  if far and not board.dragged and DRAGGABLE[press.sprite.zone] and not run.busy and not run.view.prompt then
    board.dragged = press.sprite
    selection.inspect()
  end
  if board.dragged then drag(board.dragged) end
end

function pointer.pressed(x, y)
  mouse_x, mouse_y = x, y
  screen:mousepressed(x, y)
  director.hurry()
  local sprite = card_under_mouse()
  press = sprite and { sprite = sprite, x = x, y = y, offset_x = sprite.goal_x - x, offset_y = sprite.goal_y - y }
  if not sprite and not screen.hovered then selection.inspect() end
end

local function click(sprite)
  if sprite.zone == "hand" then
    selection.toggle(sprite)
  elseif sprite.zone == "jokers" or sprite.zone == "consumables" then
    selection.inspect(sprite)
  end
end

function pointer.released(x, y)
  local dragged, sprite = board.dragged, press and press.sprite
  board.dragged, press = nil, nil
  screen:mousereleased(x, y)
  if not sprite or not sprite.zone then return end
  if not dragged then return click(sprite) end
  board.arrange(sprite.zone)
  local _, position = run.view:zone(sprite.zone):find(sprite.card.id)
  if position ~= board.position(sprite) then
    commands.reorder(sprite)
  elseif sprite.zone == "hand" and math.abs(x - sprite.goal_x) < faces.WIDTH / 2 then
    click(sprite) -- a hasty click that slid a little
  end
end

local function describe(sprite)
  described = sprite and { view = run.me:view(), x = sprite.goal_x, y = sprite.goal_y }
  if not sprite then return screen:point_at() end
  local w, h = faces.WIDTH, faces.HEIGHT + 8
  local below = sprite == run.inspected and BUTTONS_HEIGHT or 0
  local card = described.view:zone(sprite.zone):find(sprite.card.id) or sprite.card
  screen:point_at({ x = sprite.goal_x - w / 2, y = sprite.goal_y - h / 2, w = w, h = h + below },
    tooltips.card(card, sprite.zone))
end

---Keeps the hovered card's tooltip true to the rules as they are now.
function pointer.update()
  local sprite = not board.dragged and card_under_mouse() or nil
  if sprite ~= hovered then
    if hovered then hovered.hovered = false end
    if sprite then sprite.hovered = true end
    hovered = sprite
    describe(sprite)
  elseif sprite then
    local moved = described.x ~= sprite.goal_x or described.y ~= sprite.goal_y
    if moved or described.view ~= run.me:view() then describe(sprite) end
  end
end

return pointer
