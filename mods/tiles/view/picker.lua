-- Lists every level that the rules know, a page at a time.
local animation = require "hotdeck.animation"
local app = require "view.app"
local art = require "view.art"
local lettering = require "view.lettering"
local palette = require "view.palette"
local play = require "view.play"
local progress = require "view.progress"
local rules = require "hotdeck.rules"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

---@class tiles.Picker: tiles.Screen
local picker = {}

local PAGE_SIZE = 9
local LIST_TOP, PAGER_Y, NAME_WIDTH = 84, 744, 270
local SHEEP_X, SHEEP_Y = 14, 706

local me, leave, page, sheep

local function draw_star(x, y, w, h)
  love.graphics.setColor(palette.white)
  art.icon("star", x + w / 2, y + h / 2 - 2)
end

local function start(level) app.show(play, { options = { level = level }, leave = leave }) end

---@param level tiles.Listing
local function level_button(level, number)
  local cleared = progress.is_cleared(level.id)
  local size = ("%d tiles, %d %s"):format(level.tiles, level.layers, level.layers == 1 and "layer" or "layers")
  return widgets.button {
    ui.text { tostring(number), font = lettering.large, colour = palette.gold, fit = 40, align = "center" },
    ui.column {
      ui.text { level.name, font = lettering.plain, colour = palette.ink, fit = NAME_WIDTH },
      ui.text { size, font = lettering.plain, colour = palette.wood },
      gap = -2,
    },
    ui.object { cleared and draw_star or function() end, min_width = 30 },
    id = "level " .. level.id, colour = palette.cream, padding = { 9, 14 }, callback = start, value = level.id,
  }
end

local function show_page(wanted)
  local levels, count
  levels, page, count = ui.page(me:query("levels") or {}, PAGE_SIZE, wanted)
  local list = { gap = 8 }
  for index, level in ipairs(levels) do list[index] = level_button(level, (page - 1) * PAGE_SIZE + index) end
  app.ui:show("levels", ui.column(list), { x = 225, y = LIST_TOP, anchor = { 0.5, 0 } })
  if count == 1 then return app.ui:hide("pages") end
  app.ui:show("pages", ui.stepper {
    function(number) return number .. " / " .. count end,
    id = "pages", value = page, count = count, change = show_page, min_width = 170, colour = palette.wood,
  }, { x = 225, y = PAGER_Y, anchor = { 0.5, 0.5 } })
end

---@param on_leaving fun()
function picker.enter(on_leaving)
  me, leave = rules.open { save = false }, on_leaving -- only a match can be asked
  sheep = animation.new("assets/sheep.json", { tag = "graze" })
  app.ui:show("header", widgets.header("Levels", leave))
  show_page(page or 1)
end

function picker.reloaded() show_page(page) end

function picker.update(dt) sheep:update(dt) end

function picker.draw() sheep:draw(SHEEP_X, SHEEP_Y, 0, art.PIXEL) end

function picker.wheelmoved(_, y)
  if y ~= 0 then show_page(page + (y > 0 and -1 or 1)) end
end

function picker.keypressed(key)
  if key == "escape" then leave() end
end

return picker
