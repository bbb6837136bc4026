local Table, rules = require "hotdeck.ui.table", require "hotdeck.rules"

local update, duel = Table.update, nil
function Table:update(dt) -- main.lua keeps its table to itself
  duel = self
  update(self, dt)
end

return 40, function(count)
  love.mousemoved(300 + count * 97 % 700, count % 2 == 0 and 400 or 660)
  if duel.view.result then
    duel.options.again()
    return "match"
  end
  local move = rules.suggest()
  return move and assert(duel:send(move.name, move.choice)) and "action"
end
