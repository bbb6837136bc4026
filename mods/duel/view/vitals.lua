-- Each seat's name, life and mana crystals.
local ui = require "hotdeck.ui"

local vitals = {}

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

local function life(hero)
  return math.max(0, hero.health - (hero.tokens and hero.tokens.wound or 0))
end

---@param view hotdeck.View
---@param duel hotdeck.ui.Table
function vitals.show(view, duel)
  for seat = 1, view.seats do
    local left, most, own = view:counter("mana", seat), view:counter("max_mana", seat), seat == view.seat
    duel.screen:show(own and "my vitals" or "their vitals", ui.column {
      ui.row {
        ui.text { duel:seat_name(seat), colour = duel.skin.accent, grow = 1 },
        ui.text { life(view:zone("hero", seat)[1]), colour = duel.skin.target, font = duel.skin.letters:font(22) },
      },
      ui.text { ("%d of %d mana"):format(left, most), font = duel.skin.letters:font(14) },
      crystals(left, most),
      colour = duel.skin.panel, style = seat == view.turn and "lit" or nil, padding = { 6, 13 }, gap = 1,
    }, { x = 157, y = own and 606 or 12 })
  end
end

return vitals
