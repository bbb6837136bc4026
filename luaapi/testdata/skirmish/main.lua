local rules = require "hotdeck.rules"
local ui = require "hotdeck.ui"

function love.load()
  Me = rules.open()
  Table = ui.table { player = Me }:attach()
end
