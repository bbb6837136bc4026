-- Reminds the player of the controls, beside the field, until the game is under way.
local controls = require "view.controls"
local look = require "view.look"

local legend = {}

local LABEL_X, INPUT_X, TOP, LINE, SIZE, WIDTH = 182, 270, 242, 24, 16, 82

---@param device hotdeck.Device
function legend.draw(device)
  for index, control in ipairs(controls.list) do
    local y = TOP + (index - 1) * LINE
    look.ink(look.muted)
    look.plain:line(control.label, LABEL_X, y, SIZE, WIDTH)
    look.ink(look.text)
    look.plain:line(controls.spell(controls.bindings:inputs(control.name, device)[1]), INPUT_X, y, SIZE, WIDTH)
  end
end

return legend
