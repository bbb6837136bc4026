local play = require "bots.smart.play"
local shop = require "bots.smart.shop"

local function answer(view)
  local action = view.actions[1]
  if not action.pick then return action end
  return action, { unpack(view:zone(action.pick.zone), 1, action.pick.max) } -- the hand is sorted, best first
end

return bot {
  choose = function(view)
    if view.prompt then return answer(view) end
    local action = view:can("retire") or view:can("skip_pack") or view:can("use") or view:can("cash_out") or view:can("select_blind")
    if action then return action end
    if view.phase == "shop" then return shop.choose(view) end
    return play.choose(view)
  end,
}
