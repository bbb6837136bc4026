-- The screen that holds every button, and the parts that its layers are built from.
local Lettering = require "hotdeck.ui.lettering"
local locale = require "hotdeck.locale"
local look = require "view.look"
local settings = require "view.settings"
local sound = require "hotdeck.sound"
local ui = require "hotdeck.ui"

local T = locale.text

local kit = { small = look.font(18) }

local LIGHT = { hovered = 1.18, pressed = 0.85, disabled = 0.5 }
local SHEEN, FOCUS = { 1, 1, 1, 0.1 }, { 1, 1, 1, 0.2 }
local DEPTH = 4
local MIDDLE = { 0.5, 0.5 }
local PLACES = {
  corner = { x = look.WIDTH - 16, y = 14, anchor = { 1, 0 }, z = 3 },
  buttons = { x = look.WIDTH / 2, y = 478, anchor = MIDDLE },
  title = { x = look.WIDTH / 2, y = 580, anchor = MIDDLE },
  result = { x = look.WIDTH / 2, y = 536, anchor = { 0.5, 1 }, z = 1 },
  menu = { x = look.WIDTH / 2, y = 536, anchor = { 0.5, 1 }, z = 2, modal = true },
}

---@alias view.Layers table<"corner"|"buttons"|"title"|"result"|"menu", hotdeck.ui.Node?>

local function lit(colour, by) return { colour[1] * by, colour[2] * by, colour[3] * by } end

local function draw_box(node, colour, state, focused)
  local x, y, w, h = node.x + node.w / 2, node.y + node.h / 2, node.w, node.h
  if node.kind ~= "button" then return look.box(x, y, w, h, colour, node.style == "dialog" and look.edge or nil) end
  if node.focusable == false then return state and look.box(x, y, w, h, SHEEN) end -- a stepper's arrow
  if focused then look.box(x, y + DEPTH / 2, w + 10, h + 10 + DEPTH, FOCUS, look.white) end
  look.box(x, y + DEPTH, w, h, lit(colour, 0.45))
  look.box(x, y, w, h, lit(colour, LIGHT[state] or 1), look.edge)
  look.box(x, y - h / 4 + 1, w - 8, h / 2 - 4, SHEEN)
end

kit.screen = ui.screen {
  width = look.WIDTH, height = look.HEIGHT,
  theme = {
    font = look.font(24), text_colour = look.text, button_colour = look.wood, button_padding = { 10, 22 },
    draw_box = draw_box, draw_text = Lettering.draw_text,
  },
}

local built_for

---Has the layers built again, as what they show has changed.
function kit.refresh() built_for = nil end

---@param layers fun(): view.Layers
function kit.update(layers)
  local wanted = tostring(layers) .. locale.current() .. tostring(settings.has_sound())
  if built_for ~= wanted then
    built_for = wanted
    local trees = layers()
    for name, place in pairs(PLACES) do
      if trees[name] then kit.screen:show(name, trees[name], place) else kit.screen:hide(name) end
    end
  end
  kit.screen:update()
end

---Lets the keys move among the buttons. With none in focus, enter presses the first of some that is there.
---@param key string
---@param ... string ids
function kit.keypressed(key, ...)
  if kit.screen:keypressed(key, love.keyboard.isDown("lshift", "rshift")) then return end
  for _, id in ipairs((key == "return" or key == "kpenter") and { ... } or {}) do
    local button = kit.screen:find(id)
    if button then return button.callback() end
  end
end

---@param id string
---@param label string
---@param act fun()
---@param colour? number[] with none, it is a small and quiet button
---@return hotdeck.ui.Node
function kit.button(id, label, act, colour)
  local function callback()
    sound.play "button"
    act()
  end
  return ui.button {
    label, id = id, callback = callback, colour = colour, min_width = colour and 128,
    font = not colour and kit.small or nil, padding = not colour and { 7, 14 } or nil,
  }
end

---The buttons for language and sound.
---@param last? hotdeck.ui.Node one more
---@return hotdeck.ui.Node
function kit.corner(last)
  return ui.row {
    kit.button("language", settings.next_language().name, settings.step_language),
    kit.button("sound", settings.has_sound() and T "Sound on" or T "Sound off", settings.toggle_sound),
    last, gap = 10,
  }
end

---@param heading string
---@param colour number[] the heading's
---@param rows (hotdeck.ui.Node|false)[]
---@return hotdeck.ui.Node
function kit.dialog(heading, colour, rows)
  local function draw(x, y, w, h) look.headline(heading, x + w / 2, y + h / 2, 44, colour, w) end
  return ui.column {
    ui.object { draw, min_width = 400, min_height = 52 }, ui.column { gap = 12, unpack(rows) },
    colour = look.dialog, style = "dialog", padding = { 20, 26 }, gap = 6,
  }
end

return kit
