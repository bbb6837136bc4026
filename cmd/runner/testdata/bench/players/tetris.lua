local controls, game, navigator = require "view.controls", require "view.game", require "view.navigator"
local rules = require "hotdeck.rules"

local MODES = { "marathon", "sprint", "ultra" } -- --set mode= wins over these
local games, move, moved = 0, nil, nil

function controls.bindings.take() -- the bot holds the pad
  if not move or move.times == 0 then move, moved = rules.suggest(), "action" end
  if not move then return nil end
  move.times = move.times - 1
  return move.choice
end

game.start { mode = MODES[1] }

return 1, function()
  if navigator.name() == "result" then
    games, move = games + 1, nil
    game.start { mode = MODES[games % #MODES + 1] }
    return "match"
  end
  local did = moved
  moved = nil
  return did
end
