-- A tap adds the seat's number to the total, which it prints when that changes.
local me, last

function love.load() me = require("hotdeck.rules").open {} end
function love.mousepressed() assert(me:send(me:view().actions[1])) end

function love.update()
  local view = me:view()
  local line = ("seat %d total %d %s"):format(view.seat, view.info.total, view.actions[1] and "playing" or "waiting")
  if line ~= last then print(line) end
  last = line
end
