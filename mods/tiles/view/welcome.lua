-- The first screen: sheep that circle the START button.
local animation = require "hotdeck.animation"
local app = require "view.app"
local art = require "view.art"
local display = require "view.display"
local editor = require "view.editor"
local lettering = require "view.lettering"
local palette = require "view.palette"
local picker = require "view.picker"
local play = require "view.play"
local rules = require "hotdeck.rules"
local sounds = require "view.sounds"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

---@class tiles.Welcome: tiles.Screen
local welcome = { horizon = 196 }

local MIDDLE_X, MIDDLE_Y, LOGO_Y, MENU_Y = 225, 456, 56, 716
local FLOCK, RADIUS, TURN_SPEED = 4, 140, 1.5

local sheep

function welcome.show() app.show(welcome) end

local function start() app.show(play, { leave = welcome.show }) end

local function continue()
  local me = rules.resume()
  if me then app.show(play, { me = me, leave = welcome.show }) else welcome.show() end -- the runner has said why not
end

local function way_to(screen, id, label)
  local function go() app.show(screen, welcome.show) end
  return widgets.button { id = id, label = label, min_width = 120, callback = go }
end

local function menu()
  local saved = rules.saved()
  return ui.column {
    saved and widgets.button { id = "continue", label = "Continue", colour = palette.green, callback = continue },
    ui.row { way_to(picker, "levels", "Levels"), way_to(editor, "editor", "Editor"), gap = 12 },
    gap = 12,
  }
end

function welcome.enter()
  sheep = animation.new("assets/sheep.json", { tag = "walk" })
  app.ui:show("start", widgets.button {
    id = "start", label = "START", font = lettering.large, colour = palette.orange, padding = { 12, 22 },
    callback = start,
  }, { x = MIDDLE_X, y = MIDDLE_Y, anchor = { 0.5, 0.5 } })
  app.ui:show("menu", menu(), { x = MIDDLE_X, y = MENU_Y, anchor = { 0.5, 0.5 } })
  app.ui:show("mute", widgets.mute(), { x = display.WIDTH - 8, y = 8, anchor = { 1, 0 } })
end

function welcome.update(dt) sheep:update(dt) end

function welcome.draw()
  art.draw("logo", MIDDLE_X - art.image("logo"):getWidth() * art.PIXEL / 2, LOGO_Y)
  local width, height = sheep:size()
  for index = 1, FLOCK do
    local angle = TURN_SPEED * sheep.time + 2 * math.pi * index / FLOCK
    local x, y = MIDDLE_X + RADIUS * math.cos(angle), MIDDLE_Y + RADIUS * math.sin(angle)
    local facing = y < MIDDLE_Y and 1 or -1
    sheep:draw(math.floor(x), math.floor(y), 0, facing * art.PIXEL, art.PIXEL, width / 2, height / 2)
  end
end

function welcome.keypressed(key)
  if key == "return" or key == "space" then start() end
  if key == "m" then sounds.toggle_mute() end
end

return welcome
