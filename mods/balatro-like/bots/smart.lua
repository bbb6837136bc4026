-- A steady player of Flushes. It sees only its own view, and judges a joker by asking what hands would score with it.
local consumables = require "bots.smart.consumables"
local play = require "bots.smart.play"
local shop = require "bots.smart.shop"

local BY_PHASE = {
  blinds = function() return "select_blind" end,
  round = play.choose,
  won = function() return "retire" end,
  payout = function() return "cash_out" end,
  shop = shop.choose,
  pack = shop.choose_from_pack,
}

return bot {
  choose = function(view, _, me)
    if view.prompt then return consumables.answer(view, me) end
    local held = consumables.worth_using(view, me)
    if held then return "use", held end
    return BY_PHASE[view.phase](view, me)
  end,
}
