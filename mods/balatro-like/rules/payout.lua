local blinds = require "rules.blinds"
local jokers = require "rules.jokers"
local locale = require "hotdeck.locale"

--- The money for a won round.
local payout = {}

local DOLLARS_PER_INTEREST = 5

--- What scripts get as event.payout.
---@class poker.Payout
---@field lines { text: string, dollars: number, kind?: string, definition?: string }[]
---@field total number
local Payout = {}
Payout.__index = Payout

--- Adds a line to the payout.
---@param from string|hotdeck.Object|table a few words, or whatever pays
---@param dollars number
function Payout:add(from, dollars)
  if dollars == 0 then return end
  local line = type(from) == "string" and { text = from }
    or { text = from.name, kind = from.kind, definition = from.definition }
  line.dollars, self.lines[#self.lines + 1], self.total = dollars, line, self.total + dollars
end

--- Works out the payout, which waits in game.state until it is collected.
---@param game hotdeck.Game
---@param saved? boolean the blind was not beaten, and pays nothing
function payout.open(game, saved)
  local state, due = game.state, setmetatable({ lines = {}, total = 0 }, Payout)
  if not saved then due:add(blinds.at(game, state.blind), blinds.reward(game, state.blind)) end
  due:add(locale.mark "Hands left", state.hands * game:value("hand_pay"))
  due:add(locale.mark "Discards left", state.discards * game:value("discard_pay"))
  game:signal("round_won", { payout = due, boss = state.blind == blinds.BOSS })
  jokers.upkeep(game)
  local steps = math.min(game:value("interest_cap"), math.floor(state.dollars / DOLLARS_PER_INTEREST))
  due:add(locale.mark "Interest", math.max(0, steps) * game:value("interest_rate"))
  state.payout = { lines = due.lines, total = due.total }
  game.phase = "payout"
end

return payout
