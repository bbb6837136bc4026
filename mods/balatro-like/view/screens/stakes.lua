-- Stakes as the new run screen and the run's information show them.
local assets = require "view.assets"
local fonts = require "view.fonts"
local format = require "view.format"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local stakes = {}

---Its chip. One with no picture gets a plain chip in its colour.
---@param stake hotdeck.Card
---@param size number
---@return hotdeck.ui.Node
function stakes.chip(stake, size)
  local image = assets.art(stake, "stakes")
  if image then return widgets.picture(image, size) end
  local function draw(x, y, w, h)
    love.graphics.setColor(stake.colour or palette.plain)
    love.graphics.circle("fill", x + w / 2, y + h / 2, size / 2)
  end
  return ui.object { draw, min_width = size, min_height = size }
end

---All that applies at a level, the highest first.
---@param cards hotdeck.Card[] lowest first; any that is no stake is left out
---@param level number
---@param width number
---@return hotdeck.ui.Node
function stakes.list(cards, level, width)
  local lines = { gap = 5 }
  for _, stake in ipairs(cards) do
    if stake.kind == "stake" and stake.level <= level and (stake.level > 1 or level == 1) then
      local words = ui.text { format.highlight(locale.describe(stake)), font = fonts.small, fit = width - 32 }
      table.insert(lines, 1, ui.row { stakes.chip(stake, 22), words, gap = 10 })
    end
  end
  return ui.column(lines)
end

return stakes
