-- The stock table's pointer and keys. Each method takes the arguments of LÖVE's callback of its name.
local dialog = require "hotdeck.ui.dialog"
local face = require "hotdeck.ui.face"
local focus = require "hotdeck.ui.focus"
local offers = require "hotdeck.ui.offers"

---@class hotdeck.ui.Table
local input = {}

local DRAG_DISTANCE, ZOOM, PICKED_LIFT, SMALL = 10, 1.55, 18, 0.7

local function card_under_pointer(self)
  local pointer = self.pointer
  if not pointer or self.screen.covered then return nil end
  return self.board:at(pointer.x, pointer.y, self.dragged)
end

local function zoomed(self, spot)
  local scale = math.max(ZOOM, spot.scale)
  local half_w, half_h = face.WIDTH / 2 * scale + 14, face.HEIGHT / 2 * scale + 14
  return { scale = scale, angle = 0, x = math.max(half_w, math.min(self.screen.width - half_w, spot.x)),
    y = math.max(half_h, math.min(self.screen.height - half_h, spot.y)) }
end

local function nudged(spot, lift, zoom)
  return { x = spot.x, y = spot.y - lift, scale = spot.scale * zoom, angle = spot.angle }
end

---Decides which cards are lifted from their spots.
function input:pose_cards()
  local hovered, dragged = self.cursor or card_under_pointer(self), self.dragged
  self.hovered, self.held = hovered, dragged or hovered
  for _, sprite in ipairs(self.board.sprites) do
    local option = self.candidates and self.candidates[sprite.address]
    sprite.pose = option and option.picked and nudged(sprite.spot, PICKED_LIFT, 1) or nil
  end
  local asking = self.candidates and self.asking
  if asking and not self.candidates[asking.address] and asking.spot.scale < SMALL then -- so that it can be read
    asking.pose = nudged(asking.spot, 0, 1 / asking.spot.scale)
  end
  if dragged then -- one that is already in play stays there, and an arrow leaves it
    local carried = { x = self.pointer.x, y = self.pointer.y + 40, scale = 0.8, angle = 0 }
    dragged.pose = dragged.place.as == "hand" and carried or nil
  elseif hovered and not hovered.card.hidden then
    hovered.pose = self.candidates and nudged((hovered.pose or hovered.spot), 0, 1.15) or zoomed(self, hovered.spot)
  end
end

local function touch(self, sprite)
  if self.candidates then
    return self.candidates[sprite.address] and self.question:choose(self.candidates[sprite.address])
  end
  local actions = self.by_card[sprite.address]
  if actions then return self:offer(actions, sprite) end
  if sprite.place.as == "pile" then self:browse(sprite.place) end
end

local function inside(area, point)
  return point.x >= area.x and point.x <= area.x + area.w and point.y >= area.y and point.y <= area.y + area.h
end

local function drop(self, sprite, onto)
  local at, actions = self.pointer, self.by_card[sprite.address]
  if not actions or sprite.place.as == "hand" and inside(sprite.place, at) then return end
  self:offer(offers.for_drop(actions, onto and onto.address, self.board:slot_at(at.x, at.y)), sprite, onto)
end

local function start_drag(self, sprite)
  self.dragged, self.aims = sprite, {}
  for _, action in ipairs(self.by_card[sprite.address]) do
    local _, aim = offers.cards_of(action)
    if aim then self.aims[aim] = true end
  end
end

---@param x number
---@param y number
function input:mousemoved(x, y)
  x, y = self.viewport:to_design(x, y)
  self.pointer, self.cursor = { x = x, y = y }, nil
  self.screen:mousemoved(x, y)
  local press = self.press
  if press and not self.dragged and not self.question and self.by_card[press.sprite.address]
    and math.abs(x - press.x) + math.abs(y - press.y) > DRAG_DISTANCE then
    start_drag(self, press.sprite)
  end
end

---@param x number
---@param y number
---@param button integer
function input:mousepressed(x, y, button)
  self:follow()
  self:mousemoved(x, y)
  if button == 2 and not self.covered then return self:back() end
  if button ~= 1 then return end
  self.screen:mousepressed(self.pointer.x, self.pointer.y)
  if self.menu and not self.screen.hovered then return self:back() end
  local sprite = card_under_pointer(self)
  self.press = sprite and { sprite = sprite, x = self.pointer.x, y = self.pointer.y }
end

---@param x number
---@param y number
---@param button integer
function input:mousereleased(x, y, button)
  if button ~= 1 then return end
  self:mousemoved(x, y)
  local press, dragged, under = self.press, self.dragged, card_under_pointer(self)
  self.press, self.dragged, self.aims = nil, nil, nil
  self.screen:mousereleased(self.pointer.x, self.pointer.y)
  if dragged and not dragged:contains(self.pointer.x, self.pointer.y) then
    drop(self, dragged, under)
  elseif press and (dragged or under == press.sprite) and press.sprite.address then
    touch(self, press.sprite)
  end
end

local function move_cursor(self, direction)
  local boxes, current = {}, nil
  for _, sprite in ipairs(self.board.sprites) do
    if not sprite.buried and (not self.candidates or self.candidates[sprite.address]) then
      local box = { x = sprite.spot.x, y = sprite.spot.y, w = 0, h = 0, sprite = sprite }
      local first = self.by_card[sprite.address] and not (boxes[1] and self.by_card[boxes[1].sprite.address])
      table.insert(boxes, first and 1 or #boxes + 1, box)
      if sprite == self.cursor then current = box end
    end
  end
  local box = focus.towards(boxes, current, direction)
  self.cursor, self.screen.focused = box and box.sprite, nil
end

---@param key string
function input:keypressed(key)
  self:follow()
  local enter = key == "return" or key == "kpenter"
  if self.covered then
    local first = self.covered.buttons[1]
    if (enter or key == "space") and not self.screen.focused then self.screen.focused = first end
    return self.screen:keypressed(key == "space" and "return" or key, love.keyboard.isDown("lshift", "rshift"))
  end
  if key == "escape" then return self:back() end
  if self.question and not self.candidates then return dialog.keypressed(self.screen, self.question, key) end
  if focus.DIRECTIONS[key] and not self.menu then return move_cursor(self, focus.DIRECTIONS[key]) end
  if self.screen:keypressed(key, love.keyboard.isDown("lshift", "rshift")) then
    self.cursor = nil
  elseif enter and self.question and self.question.kind == "select" then
    self.question:confirm()
  elseif (enter or key == "space") and self.cursor and not self.menu then
    touch(self, self.cursor)
  elseif key == "u" and self.view.undo then
    self:undo()
  end
end

return input
