-- Plays as a person does: it picks a place for each piece, taps it there while watching it, and drops it.
local input = require "rules.input"
local plan = require "bots.smart.plan"

local PACE = 30 -- frames from one hard drop to the next: a strong player's, and slow enough to watch
local MAX_TAPS = 12 -- for one plan, as kicks can lead a piece round in a ring
local SOFT_DROP_FRAMES = 8
local MAX_WAIT = 10000 -- the most ticks that one action may pass

local function adopt(memory, state, me, may_turn)
  memory.plan, memory.piece = plan.make(state, memory.handling, me, may_turn), state.pieces
  memory.may_turn, memory.taps, memory.x = may_turn, 0, nil
end

local function is_stuck(memory, state)
  return memory.x == state.x and memory.rotation == state.rotation or memory.taps >= MAX_TAPS
end

--- The buttons that bring the piece nearer to its place, or nil if it is there or cannot get there.
local function steer(memory, state, me)
  if memory.piece ~= state.pieces then adopt(memory, state, me, true) end
  if is_stuck(memory, state) then
    if not memory.may_turn then return nil end
    adopt(memory, state, me, false)
  end
  local target = memory.plan
  if target.hold then return "hold" end
  local turns = (target.rotation - state.rotation) % 4
  local shift = state.x > target.x and "left" or state.x < target.x and "right" or nil
  local turn = turns == 3 and "ccw" or turns > 0 and "cw" or nil
  return shift and turn and shift .. "+" .. turn or shift or turn
end

local function press(memory, state, buttons)
  for name in buttons:gmatch("%a+") do
    if input.buttons[state.buttons][name] then return "none" end -- a button that is still down cannot be pressed
  end
  if buttons ~= "hold" then
    memory.taps, memory.x, memory.rotation = memory.taps + 1, state.x, state.rotation
  elseif memory.plan.x then
    memory.plan.hold = false
  else
    memory.piece = nil -- to plan for whatever comes
  end
  return buttons
end

local function drop(memory, state)
  if not memory.handling.hard_drop then return "soft", SOFT_DROP_FRAMES end
  local early = (memory.due or 0) - state.frames
  if early > 0 or input.buttons[state.buttons].hard then return "none", math.max(1, early) end
  memory.due = state.frames + PACE
  return "hard"
end

return bot {
  name = "Smart",
  choose = function(view, _, me)
    local state, memory = view.state, me.memory
    memory.handling = memory.handling or me:query("handling")
    if not memory.handling.pieces[state.kind] then
      if state.kind ~= "" then memory.handling = nil end -- its ruleset has been disabled, and another stands in
      return "tick", "none", math.max(1, math.min(state.wait, MAX_WAIT))
    end
    local buttons = steer(memory, state, me)
    if buttons then return "tick", press(memory, state, buttons) end
    return "tick", drop(memory, state)
  end,
}
