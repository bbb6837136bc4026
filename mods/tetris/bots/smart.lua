-- Plays as a person does: it picks a place for each piece, taps it there while watching it, and drops it.
local plan = require "bots.smart.plan"

local MAX_TAPS = 12 -- for one plan; kicks can lead a piece round in a ring
local SOFT_DROP_FRAMES = 6

--- The buttons that bring the piece nearer to its place, or nil if it is there.
local function tap(state, target)
  local turns = (target.rotation - state.rotation) % 4
  local shift = state.x > target.x and "left" or state.x < target.x and "right" or nil
  local turn = turns == 3 and "ccw" or turns > 0 and "cw" or nil
  return shift and turn and shift .. "+" .. turn or shift or turn
end

local function adopt(memory, state, me, may_turn)
  memory.plan, memory.piece = plan.make(state, memory.handling, me, may_turn), state.pieces
  memory.may_turn, memory.taps, memory.x = may_turn, 0, nil
end

local function steer(memory, state, me)
  if memory.piece ~= state.pieces then adopt(memory, state, me, true) end
  local is_stuck = memory.x == state.x and memory.rotation == state.rotation or memory.taps >= MAX_TAPS
  if is_stuck and memory.may_turn then
    adopt(memory, state, me, false)
  elseif is_stuck then
    return nil
  end
  if memory.plan.hold then
    memory.plan.hold, memory.may_turn = false, true
    if not memory.plan.x then memory.piece = nil end
    return "hold"
  end
  local buttons = tap(state, memory.plan)
  if buttons then memory.taps, memory.x, memory.rotation = memory.taps + 1, state.x, state.rotation end
  return buttons
end

return bot {
  name = "Smart",
  choose = function(view, _, me)
    local state, memory = view.state, me.memory
    memory.handling = memory.handling or me:query("handling")
    if not memory.handling.pieces[state.kind] then return "tick", "none", math.max(1, state.wait) end
    if state.buttons ~= "none" and state.buttons ~= "soft" then return "tick", "none" end -- a press needs a release
    local buttons = steer(memory, state, me)
    if buttons then return "tick", buttons end
    if memory.handling.hard_drop then return "tick", "hard" end
    return "tick", "soft", SOFT_DROP_FRAMES
  end,
}
