-- The start screen.
local face = require "hotdeck.ui.face"
local ui = require "hotdeck.ui"

local title = {}

local function fan(cards, skin)
  return ui.object { function(x, y, w, h)
    for index, card in ipairs(cards) do
      love.graphics.push()
      love.graphics.translate(x + w / 2, y + h / 2 + 900)
      love.graphics.rotate((index - (#cards + 1) / 2) * 0.2)
      love.graphics.translate(0, -940)
      love.graphics.scale(1.3)
      face.glow({ 0, 0, 0 }, 0.4)
      skin:draw_card(card)
      love.graphics.pop()
    end
  end, min_width = 800, min_height = 320 }
end

---@param duel hotdeck.ui.Table
---@param start fun(players: integer)
function title.show(duel, start)
  local skin, shown = duel.skin, {}
  for _, seat in ipairs { 1, 2 } do table.insert(shown, duel.view:zone("hero", seat)[1]) end
  for index, card in ipairs(duel.view:zone("hand")) do
    if index <= 3 then table.insert(shown, 2, card) end
  end
  local function button(label, players, colour)
    return ui.button { label, id = label, callback = "run", value = function() start(players) end,
      font = skin.letters:font(22), min_width = 270, padding = 14, colour = colour }
  end
  duel:cover(ui.column {
    ui.text { "DUEL", font = skin.letters:font(96), colour = skin.accent },
    fan(shown, skin),
    ui.row { button("Play the bot", 1), button("Two at one keyboard", 2, skin.quiet), gap = 20 },
    ui.text { "Drag a card to play it, and a creature to attack. Bring down the other hero.", colour = skin.muted },
    gap = 22, align = "center",
  })
end

return title
