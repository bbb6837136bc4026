-- Where the keys and the gamepad point. It is a place rather than a thing, so it outlasts a deal or a new panel.
local board = require "view.board"
local commands = require "view.commands"
local director = require "view.director"
local geometry = require "hotdeck.ui.focus"
local panels = require "view.panels"
local run = require "view.run"
local screen = require "view.screen"
local selection = require "view.selection"

local focus = {}

---@alias view.Spot { id: string?, zone: string?, index: integer?, back_to: table? } a button, or a card

local STEPS = { left = -1, right = 1, up = -1, down = 1 }
local MAIN_ACTION = { shop = "buy", shop_packs = "buy", shop_vouchers = "buy", pack = "take" }
---@type view.Spot[] it starts on the first of these that is on show
local HOMES = {
  { id = "new_run" }, { id = "play_on" }, { id = "answer_1" }, { zone = "pack" }, { zone = "hand" },
  { id = "select_blind" }, { id = "cash_out" }, { zone = "shop" }, { zone = "shop_packs" }, { id = "leave_shop" },
  { id = "skip_pack" }, { id = "cancel" },
}

---@type view.Spot, string?
local spot, scene = HOMES[1], nil

local function card_at(place)
  local sprites = board.zones[place.zone]
  return sprites and sprites[math.min(place.index or 1, #sprites)]
end

local function area_of(place)
  local sprite = card_at(place)
  return sprite and sprite:area() or place.id and screen:find(place.id)
end

-- A card in a stall stands for its own main button.
local function reachable()
  local places, buttons, modal = {}, panels.buttons()
  for _, button in ipairs(buttons) do
    local action = type(button.value) == "table" and button.value.name
    local stood_for = action == "buy" or action == "take"
    if button.enabled and button.focusable ~= false and not stood_for then
      places[#places + 1] = { id = button.id }
    end
  end
  for _, zone in ipairs(modal and {} or board.ZONES) do
    for index in ipairs(board.zones[zone]) do places[#places + 1] = { zone = zone, index = index } end
  end
  return places
end

-- The other cards of its own row are a step away, however the row bends.
local function nearest(from, direction)
  local areas, places = {}, { [from] = spot }
  for _, place in ipairs(reachable()) do
    local area = not (board.ROWS[spot.zone] and place.zone == spot.zone) and area_of(place)
    if area then areas[#areas + 1], places[area] = area, place end
  end
  return places[geometry.towards(areas, from, geometry.DIRECTIONS[direction])]
end

---@param direction "left"|"right"|"up"|"down"
function focus.move(direction)
  local from, sprite, step = area_of(spot), card_at(spot), STEPS[direction]
  if not from then return end
  local upright, row = direction == "up" or direction == "down", sprite and board.ROWS[sprite.zone]
  if sprite and row and upright == (row.hangs == true) then -- cards may overlap, so a row goes by its order
    local index, count = board.position(sprite) + step, #board.zones[sprite.zone]
    if row.fan then index = (index - 1) % count + 1 end
    if index >= 1 and index <= count then
      spot = { zone = sprite.zone, index = index }
      return selection.inspect()
    end
  end
  spot = nearest(from, direction)
  if sprite and sprite == run.inspected and direction == "down" then
    local card = { zone = sprite.zone, index = sprite.card.position }
    spot = { id = screen:find("use") and "use" or "sell", back_to = card }
  elseif spot.zone and card_at(spot) ~= run.inspected then
    selection.inspect()
  end
end

-- A button that is out of use says why in its tooltip.
local function press(button)
  if not button or run.busy then return end
  if button.enabled then commands[button.callback](button.value) else commands.refuse(button.tooltip) end
end

---Presses the button, buys or takes the card, or selects it.
function focus.confirm()
  local sprite = card_at(spot)
  director.hurry()
  if sprite and MAIN_ACTION[sprite.zone] then
    press(screen:find(("%s_%s_%d"):format(MAIN_ACTION[sprite.zone], sprite.zone, sprite.card.position)))
  elseif sprite then
    commands.choose(sprite)
  else
    press(screen.focused)
  end
end

---Moves the card along its row, and the focus with it.
---@param step 1|-1
function focus.shift(step)
  local sprite = card_at(spot)
  if not (sprite and commands.can_move(sprite)) then return end
  local position = board.position(sprite) + step
  if board.zones[sprite.zone][position] and commands.reorder(sprite, position) then
    spot = { zone = sprite.zone, index = position }
  end
end

local function home()
  for _, place in ipairs(HOMES) do
    if area_of(place) then return place end
  end
  return spot
end

---Goes home when the scene changes, or what it was on has gone.
---@return view.Sprite? card the one that it is on
function focus.update()
  local view = run.view
  local now = view.result and "result" or view.prompt and "prompt" or view.phase
  if not run.busy then
    if not area_of(spot) then spot = spot.back_to or spot end
    if now ~= scene or not area_of(spot) then spot, scene = home(), now end
  end
  screen.focused = spot.id and screen:find(spot.id) or nil
  return card_at(spot)
end

---Starts afresh, for a new run.
function focus.reset()
  scene = nil
end

return focus
