-- Text fields, and the keys that a gamepad types into one with.
local fonts = require "view.fonts"
local input = require "view.input"
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local machine = require "view.machine"
local palette = require "view.palette"
local ui = require "hotdeck.ui"

local T = locale.text
local LETTERS, COLUMNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 9

local field_id ---@type string

-- Found anew each time, as the screen below is built again with each letter.
local function field() return assert(kit.screen:find(field_id)) end

local function erase() field().edit(nil) end

---@class view.KeyboardScreen: view.Screen
local keyboard = { commands = { secondary = erase, primary = machine.close } }

---@param spec hotdeck.ui.ControlSpec of a ui.field, with an id
---@return hotdeck.ui.Node
function keyboard.field(spec)
  spec.change, spec.font, spec.colour, spec.style = kit.act(spec.change), fonts.body, palette.well, "flat"
  spec.callback = kit.act(function()
    field_id = spec.id
    if input.device == "pad" then machine.open("keyboard") end
  end)
  return ui.field(spec)
end

function keyboard.build()
  local keys = {}
  for letter in LETTERS:gmatch(".") do
    keys[#keys + 1] = kit.button(letter, letter, function() field().edit(letter) end, { min_width = 52, padding = 0 })
  end
  return kit.panel(nil, {
    kit.well { ui.text { field().value .. "_", font = fonts.heading, align = "center", fit = 480 } },
    kit.grid(keys, COLUMNS, 6),
    ui.row {
      kit.button("erase", T "Erase", erase, { grow = 1 }),
      kit.button("done", T "Done", machine.close, { grow = 1, colour = palette.green }),
      gap = 6,
    },
  })
end

return keyboard
