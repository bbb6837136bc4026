-- Each seat's name and mana crystals.
local ui = require "hotdeck.ui"

local mana = {}

local PER_LINE, MOST, PITCH = 5, 10, 21
local FULL, FACET, SPENT = { 0.25, 0.6, 1 }, { 0.7, 0.88, 1 }, { 0.2, 0.24, 0.36 }

local function crystals(left, most)
  return ui.object { function(x, y)
    for index = 0, math.min(MOST, math.max(left, most)) - 1 do
      local cx, cy = x + (index % PER_LINE + 0.5) * PITCH, y + (math.floor(index / PER_LINE) + 0.5) * PITCH
      love.graphics.setColor(index < left and FULL or SPENT)
      love.graphics.polygon("fill", cx, cy - 10, cx + 8, cy, cx, cy + 10, cx - 8, cy)
      love.graphics.setColor(index < left and FACET or SPENT)
      love.graphics.polygon("fill", cx, cy - 10, cx, cy, cx - 8, cy)
    end
  end, min_width = PER_LINE * PITCH, min_height = MOST / PER_LINE * PITCH }
end

---@param view hotdeck.View
---@param duel hotdeck.ui.Table
function mana.show(view, duel)
  for seat = 1, view.seats do
    local left, most, own = view:counter("mana", seat), view:counter("max_mana", seat), seat == view.seat
    duel.screen:show(own and "my mana" or "their mana", ui.column {
      ui.text { duel:seat_name(seat), colour = duel.skin.accent },
      ui.text { ("%d of %d mana"):format(left, most), font = duel.skin.letters:font(14) },
      crystals(left, most),
      colour = duel.skin.panel, style = seat == view.turn and "lit" or nil, padding = { 8, 13 }, gap = 2,
    }, { x = 157, y = own and 606 or 12 })
  end
end

return mana
