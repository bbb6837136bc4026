-- The row of buttons above the hand.
local kit = require "view.kit"
local locale = require "hotdeck.locale"
local look = require "view.look"
local moves = require "view.moves"
local session = require "view.session"
local shown = require "view.shown"
local ui = require "hotdeck.ui"

local T = locale.text

local buttons = {}

local GAP, HIGHEST_BID = 18, 3

local function bidding()
  local row = { kit.button("pass", T "No bid", moves.pass, look.blue), gap = GAP }
  for amount = 1, HIGHEST_BID do
    if moves.can("bid", amount) then
      local function bid() moves.bid(amount) end
      row[#row + 1] = kit.button("bid_" .. amount, T("Bid {amount}", { amount = amount }), bid, look.amber)
    end
  end
  return ui.row(row)
end

local function playing()
  return ui.row {
    kit.button("pass", T "Pass", moves.pass, shown.now.to_beat and look.blue or look.wood),
    kit.button("hint", T "Hint", moves.hint, look.blue),
    kit.button("play", T "Play", moves.play, look.amber),
    gap = GAP,
  }
end

---@return hotdeck.ui.Node?
function buttons.build()
  if session.covered and shown.now.turn == session.view.seat then
    local label = T("{name}: show my cards", { name = session.name(session.view.seat) })
    return ui.row { kit.button("uncover", label, moves.uncover, look.amber) }
  end
  return moves.can "bid" and bidding() or moves.can "play" and playing() or nil
end

return buttons
