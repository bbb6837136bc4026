-- The sign that slides across the screen between two levels.
local art = require "view.art"
local display = require "view.display"
local lettering = require "view.lettering"
local palette = require "view.palette"
local ui = require "hotdeck.ui"

local banner = {}

local WIDTH, HEIGHT, RIM, Y = 350, 94, 20, 330
local ROOM = WIDTH - 2 * RIM
local SLIDE_TIME, WAIT_TIME = 0.5, 0.45

local function draw_sign(x, y)
  love.graphics.setColor(palette.white)
  art.draw("banner", x, y)
end

---@param screen hotdeck.ui.Screen
---@param queue hotdeck.Queue gets the steps, so that what is added next waits for the sign to leave
---@param heading string
---@param name string
function banner.show(screen, queue, heading, name)
  local left, _, right = display.edges()
  local x = (display.WIDTH - WIDTH) / 2
  local layer = screen:show("banner", ui.column {
    ui.object { draw_sign, min_height = RIM },
    ui.text { heading, id = "banner", font = lettering.large, colour = palette.gold, fit = ROOM, align = "center" },
    ui.text { name, font = lettering.plain, colour = palette.ink, fit = ROOM, align = "center" },
    min_width = WIDTH, min_height = HEIGHT, gap = -4,
  }, { x = x, y = Y })
  layer.dx = right - x
  queue:add { ease = layer, to = { dx = 0 }, duration = SLIDE_TIME }
  queue:add { delay = WAIT_TIME, ease = layer, to = { dx = left - x - WIDTH }, duration = SLIDE_TIME, curve = "in" }
  queue:add(function() screen:hide("banner") end)
end

return banner
