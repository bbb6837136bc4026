-- The shelves under the jokers and consumables, and the buttons of the one being inspected.
local board = require "view.board"
local faces = require "view.faces"
local fonts = require "view.fonts"
local format = require "view.format"
local palette = require "view.palette"
local run = require "view.run"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

---@return view.Panel
local function shelf(zone, slots, hint)
  local row = board.ROWS[zone]
  return {
    place = { x = row.x, y = 14, anchor = { 0.5, 0 }, z = -1 },
    build = function(view)
      local count = #view:zone(zone)
      return ui.column {
        ui.row {
          count == 0 and ui.text { hint, font = fonts.small, colour = palette.faint },
          colour = palette.shelf, style = "shelf", min_width = row.width + 24, min_height = 156, justify = "center",
        },
        ui.row { widgets.caption(("%s  %d/%d"):format(zone, count, view.info[slots])), padding = { 3, 6 } },
      }
    end,
  }
end

---@type view.Panel
local inspector = {
  build = function(view)
    local sprite = run.inspected
    if not sprite then return nil end
    local card = sprite.card
    local sell = card.sell_value and "Sell " .. format.dollars(card.sell_value) or "Sell"
    return ui.row {
      sprite.zone == "consumables"
        and widgets.action(view:can("use", card), { "Use", id = "use", callback = "use", colour = palette.green }),
      widgets.action(view:can("sell", card), { sell, id = "sell", colour = palette.amber }),
      gap = 6,
    }, { x = sprite.goal_x, y = sprite.goal_y + faces.HEIGHT / 2 + 8, anchor = { 0.5, 0 }, z = 20 }
  end,
}

return {
  jokers = shelf("jokers", "joker_slots", "Jokers from the shop act here, from left to right"),
  consumables = shelf("consumables", "consumable_slots", "Planets and tarots wait here"),
  inspector = inspector,
}
