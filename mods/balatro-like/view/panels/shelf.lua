-- The shelves under the jokers and consumables, and the buttons of the one being inspected.
local board = require "view.board"
local faces = require "view.faces"
local fonts = require "view.fonts"
local format = require "view.format"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local parts = require "view.panels.parts"
local run = require "view.run"
local stage = require "view.stage"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T, mark = locale.text, locale.mark

local BUTTONS_REACH = 110 -- to either side of their card

---@return view.Panel
local function shelf(zone, slots, caption, hint)
  local row = board.ROWS[zone]
  return {
    place = { x = row.x, y = 14, anchor = { 0.5, 0 }, z = -1 },
    build = function(view)
      local count = #view:zone(zone)
      return ui.column {
        ui.row {
          count == 0
            and ui.text { T(hint), font = fonts.small, colour = palette.faint, wrap = row.width, align = "center" },
          colour = palette.shelf, style = "shelf", min_width = row.width + 24, min_height = 156, justify = "center",
        },
        ui.row { widgets.caption(T(caption, { count = count, slots = view.info[slots] })), padding = { 3, 0 } },
      }
    end,
  }
end

---@type view.Panel
local inspector = {
  build = function()
    local sprite = run.inspected
    if not sprite then return nil end
    local card = sprite.card
    local sell = card.sell_value and T("Sell {dollars}", { dollars = format.dollars(card.sell_value) }) or T "Sell"
    local x = math.min(sprite.goal_x, stage.WIDTH - BUTTONS_REACH)
    return ui.row {
      sprite.zone == "consumables"
        and parts.action(run.offer("use", card), { T "Use", id = "use", colour = palette.green }),
      parts.action(run.offer("sell", card), { sell, id = "sell", colour = palette.amber }),
      gap = 6,
    }, { x = x, y = sprite.goal_y + faces.HEIGHT / 2 + 12, anchor = { 0.5, 0 }, z = 20 }
  end,
}

return {
  jokers = shelf("jokers", "joker_slots", mark "Jokers {count}/{slots}", mark "Jokers act here, from left to right"),
  consumables = shelf("consumables", "consumable_slots", mark "Consumables {count}/{slots}",
    mark "Planets, tarots and spirits wait here"),
  inspector = inspector,
}
