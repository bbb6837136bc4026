--- Decides what to do with the falling piece, from what the seat's view and queries tell.
local board = require "bots.smart.board"
local outline = require "bots.smart.outline"
local search = require "bots.smart.search"

local plan = {}

---@class tetris.Plan
---@field hold? boolean it starts with a hold
---@field rotation? integer with `x`, where to take the piece
---@field x? integer

-- Tracing takes longer than a search, and depends only on the pictures.
local traced = {}

local function outlines_of(piece)
  local key = table.concat(piece.pictures, " ")
  traced[key] = traced[key] or outline.all(piece.pictures)
  return traced[key]
end

local function fresh(piece, gravity)
  return piece and { outlines = outlines_of(piece).distinct, x = piece.spawn[1], y = piece.spawn[2], gravity = gravity }
end

---@param state tetris.PublicState
---@param handling tetris.Handling
---@param me hotdeck.Adviser
---@param may_turn boolean false once a turn or a shift has been blocked
---@return tetris.Plan
function plan.make(state, handling, me, may_turn)
  local pieces, gravity = handling.pieces, me:query("gravity")
  local may_hold = state.holds < math.min(1, handling.holds)
  if may_hold and not pieces[state.held] then return { hold = true } end -- from now on there are two to choose from
  local outlines = outlines_of(pieces[state.kind])
  local falling = {
    outlines = may_turn and outlines.distinct or { outlines[state.rotation] },
    x = state.x, y = state.y, gravity = gravity,
  }
  local starts = { falling, may_hold and fresh(pieces[state.held], gravity) or nil }
  local landing = search.choose(board.read(state.stack), starts, function()
    return fresh(pieces[me:query("next")[1]], gravity)
  end)
  local turned = landing.outline
  return { hold = landing.start ~= falling, rotation = turned.rotation, x = landing.left - turned.left }
end

return plan
