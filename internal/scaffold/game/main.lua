-- The window: the stock table, told where the zones lie.
local rules = require "hotdeck.rules"
local ui = require "hotdeck.ui"

local HELP = "Click a card in the market to build it, or rest for coins.\n\nAfter the last round, the most fame wins."

function love.load()
  local window
  window = ui.table {
    player = { rules.open() },
    skin = require "view.skin",
    places = {
      theirs = { board = { x = 236, y = 20, w = 808, h = 190, label = "Their valley" } },
      shared = { market = { x = 236, y = 242, w = 808, h = 236 } },
      mine = { board = { x = 236, y = 510, w = 808, h = 190, label = "Your valley" } },
    },
    log = { x = 1064, y = 238, w = 200, h = 244 },
    describe = function(event) return event.name == "news" and event.text end,
    again = function() window:sit(rules.open {}) end,
  }:attach()
  local help = ui.text { HELP, wrap = 190, align = "center", colour = window.skin.muted }
  window.screen:show("help", help, { x = 116, y = 360, anchor = { 0.5, 0.5 } })
end
