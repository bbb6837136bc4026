-- How hotdeck.ui looks in this game.
local art = require "view.art"
local lettering = require "view.lettering"
local palette = require "view.palette"

local HOVER_ZOOM = 1.08
local SLICE = 4 -- the picture of a box is three of these each way
local DISABLED = { 0.68, 0.7, 0.66 }

local slices = {}

local function slice(column, row, image)
  local index = 3 * row + column + 1
  slices[index] = slices[index]
    or love.graphics.newQuad(column * SLICE, row * SLICE, SLICE, SLICE, image:getDimensions())
  return slices[index]
end

-- Where one of three slices starts along a side, and its scale.
local function span(index, start, length)
  local corner = SLICE * art.PIXEL
  if index == 1 then return start + corner, (length - 2 * corner) / SLICE end
  return index == 0 and start or start + length - corner, art.PIXEL
end

local function draw_slices(x, y, w, h)
  local image = art.image("button")
  for row = 0, 2 do
    local top, scale_y = span(row, y, h)
    for column = 0, 2 do
      local left, scale_x = span(column, x, w)
      love.graphics.draw(image, slice(column, row, image), left, top, 0, scale_x, scale_y)
    end
  end
end

---@type hotdeck.ui.Theme
return {
  font = lettering.normal,
  button_colour = palette.blue,
  button_padding = { 10, 14 },
  tooltip_colour = palette.wood,
  tooltip_width = 280,

  -- It leaves the zoom in the node, for a label to follow.
  draw_box = function(node, colour, state, focused)
    node.zoom = (state == "hovered" or focused) and HOVER_ZOOM or 1
    local growth = (node.zoom - 1) / 2
    local more_x, more_y = math.floor(node.w * growth + 0.5), math.floor(node.h * growth + 0.5)
    love.graphics.setColor(state == "disabled" and DISABLED or focused and palette.gold or colour)
    draw_slices(node.x - more_x, node.y - more_y, node.w + 2 * more_x, node.h + 2 * more_y)
  end,

  draw_text = function(text, font, x, y, scale, w, h, align)
    font:print(text, x - w * scale / 2, y - h * scale / 2, scale, align and w, align)
  end,
}
