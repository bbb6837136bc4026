-- Reminds the player of the controls, beside the field, until the game is under way.
local controls = require "view.controls"
local look = require "view.look"

local legend = {}

local LABEL_X, INPUT_X, TOP, LINE, SIZE, WIDTH = 182, 270, 242, 24, 16, 82

local useless = {}

---Leaves out the controls that these rules do without.
---@param me hotdeck.Player
function legend.fit(me)
  local handling = me:query("handling") ---@type tetris.Handling?
  useless = handling and { hold = handling.holds == 0, hard = not handling.hard_drop } or {}
end

function legend.draw()
  local y = TOP
  for _, control in ipairs(controls.list) do
    if not useless[control.name] then
      local input = controls.bindings:inputs(control.name, controls.device)[1]
      look.ink(look.muted)
      look.plain:line(control.label, LABEL_X, y, SIZE, WIDTH)
      look.ink(look.text)
      look.plain:line(controls.spell(input), INPUT_X, y, SIZE, WIDTH)
      y = y + LINE
    end
  end
end

return legend
