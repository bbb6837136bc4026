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
---@param continue? fun() if a duel has been saved
function title.show(duel, start, continue)
  local skin, shown = duel.skin, {}
  for _, seat in ipairs { 1, 2 } do table.insert(shown, duel.view:zone("hero", seat)[1]) end
  for index, card in ipairs(duel.view:zone("hand")) do
    if index <= 3 then table.insert(shown, 2, card) end
  end
  local function button(label, press, colour)
    return ui.button { label, id = label, callback = "run", value = press,
      font = skin.letters:font(22), min_width = 270, padding = 14, colour = colour }
  end
  local buttons = {
    button("Play the bot", function() start(1) end, continue and skin.quiet),
    button("Two at one keyboard", function() start(2) end, skin.quiet),
    gap = 20,
  }
  if continue then table.insert(buttons, 1, button("Continue", continue)) end
  duel:cover(ui.column {
    ui.text { "DUEL", font = skin.letters:font(96), colour = skin.accent },
    fan(shown, skin),
    ui.row(buttons),
    ui.text { "Drag a card to play it, and a creature to attack. Bring down the other hero.", colour = skin.muted },
    gap = 22, align = "center",
  })
end

return title
