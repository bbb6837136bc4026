local rules = require "hotdeck.rules"

function love.load() Me = rules.open() end

function love.draw()
  local view = Me:view()
  love.graphics.print(view:zone("discard"):top().name .. ", follow " .. view.state.suit .. "\n" .. tostring(view:zone("hand")))
end
