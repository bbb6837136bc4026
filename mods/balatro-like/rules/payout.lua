local blinds = require "rules.blinds"
local run = require "rules.run"
local shop = require "rules.shop"

--- The money for a won round.
local payout = {}

local DOLLARS_PER_HAND = 1
local DOLLARS_PER_INTEREST = 5

--- What scripts get as event.payout.
---@class poker.Payout
---@field lines { text: string, dollars: number }[]
---@field total number
local Payout = {}
Payout.__index = Payout

--- Adds a line to the payout.
---@param text string
---@param dollars number
function Payout:add(text, dollars)
  if dollars == 0 then return end
  self.lines[#self.lines + 1] = { text = text, dollars = dollars }
  self.total = self.total + dollars
end

--- Works out the payout, which waits in game.state until it is collected.
---@param game hotdeck.Game
function payout.open(game)
  local state, due = game.state, setmetatable({ lines = {}, total = 0 }, Payout)
  local blind = blinds.at(game, state.blind)
  due:add(blind.name, blind.reward)
  due:add("Hands left", state.hands * DOLLARS_PER_HAND)
  game:signal("round_won", { payout = due })
  local interest = math.min(game:value("interest_cap"), math.floor(state.dollars / DOLLARS_PER_INTEREST))
  due:add("Interest", math.max(0, interest))
  state.payout = { lines = due.lines, total = due.total }
  game.phase = "payout"
end

---@param game hotdeck.Game
function payout.collect(game)
  run.pay(game, game.state.payout.total)
  game.state.payout = nil
  blinds.advance(game)
  shop.open(game)
end

return payout
