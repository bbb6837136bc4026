local field = require "rules.field"

--- `game.state` at the start. It holds no tables, as each tick would copy them.
---@class tetris.State: tetris.PublicState
---@field ending false|"won"|"block out"|"lock out"
local initial = {
  stack = field.BLANK,
  score = 0, lines = 0, level = 0, start_level = 0, frames = 0, pieces = 0,
  combo = -1, combo_lines = 0, back_to_back = false,
  ending = false,

  queue = "", history = "", -- the kinds to come, and the latest that came
  held = "", holds = 0, -- the kind that is put by, and the uses since the last lock
  wait = 0, -- frames until the next piece

  kind = "", rotation = 0, x = 0, y = 0, -- the falling piece, and the top left of its box
  picture = "", -- that it had at the last tick, by which an edit is noticed
  grounded = false,
  kick = -1, -- of its last turn, unless it has moved since
  fall = 0, soft_rows = 0,
  timer = 0, spent = 0, lowest = 0, -- see lock_delay.lua

  buttons = "none", direction = 0, charge = 0, -- the last tick's input, and see auto_shift.lua
}

return initial
