-- Rebinding: two keys and two pad buttons for each control.
local controls = require "view.controls"
local kit = require "view.kit"
local look = require "view.look"
local navigator = require "view.navigator"
local profile = require "hotdeck.profile"
local ui = require "hotdeck.ui"

local LABEL, SLOT, GAP, WIDTH = 130, 150, 8, 762
local PATIENCE = 5 -- any pad button may be bound, so a pad's way out is to wait
local HELP = "Choose a slot, then press its new key or button."
local ASKING = "Press a %s for %s. Delete empties the slot. Escape, or waiting, leaves it as it is."

---@type tetris.Screen
local screen = {}

local bindings, news = controls.bindings, HELP
---@type { control: table, device: hotdeck.Device, slot: integer, wait: number }?
local asking

local function tell(text, question)
  news, asking = text, question
  navigator.refresh()
end

function screen.enter()
  news, asking = HELP, nil
end

local function bind(question, input)
  local other, given = bindings:bind(question.control.name, question.device, question.slot, input)
  profile.save()
  if not other then return tell(HELP) end
  local left = bindings:inputs(other, question.device)[1]
  local now = given and "now has " .. controls.spell(given) or left and "still has " .. controls.spell(left)
  tell(("%s was taken from %s, which %s."):format(controls.spell(input), controls.label(other), now or "now has none"))
end

function screen.press(device, input)
  if not asking then return false end
  if input == "delete" then
    bind(asking, nil)
  elseif input == "escape" or device == "pad" and asking.device == "keys" then
    tell(HELP)
  elseif device == asking.device and input ~= "unknown" then
    bind(asking, input)
  end
  return true
end

function screen.update(dt)
  if not asking then return end
  asking.wait = asking.wait - dt
  if asking.wait <= 0 then tell(HELP) end
end

local function slot_button(control, device, slot)
  local inputs = bindings:inputs(control.name, device)
  local asked = asking and asking.control == control and asking.device == device and asking.slot == slot
  local colour = asked and look.gold or not inputs[1] and look.danger or nil
  return ui.button {
    kit.cell(asked and "Press..." or controls.spell(inputs[slot]), SLOT - 16, "center", colour),
    id = ("%s_%s_%d"):format(control.name, device, slot), padding = 8,
    callback = function()
      tell(ASKING:format(device == "keys" and "key" or "pad button", control.label),
        { control = control, device = device, slot = slot, wait = PATIENCE })
    end,
  }
end

local function reset()
  bindings:reset()
  profile.save()
  tell("The controls are as they were at first.")
end

function screen.build()
  local function heading(text) return kit.cell(text, 2 * SLOT + GAP, "center", look.muted) end
  local rows = { ui.row { kit.cell("", LABEL), heading("Keyboard"), heading("Gamepad"), gap = GAP } }
  for _, control in ipairs(controls.list) do
    rows[#rows + 1] = ui.row {
      kit.cell(control.label, LABEL), slot_button(control, "keys", 1), slot_button(control, "keys", 2),
      slot_button(control, "pad", 1), slot_button(control, "pad", 2), gap = GAP,
    }
  end
  rows[#rows + 1] = kit.note(news, WIDTH, 2, news ~= HELP and look.gold or nil)
  rows[#rows + 1] = ui.row { kit.button("reset", "Reset all", reset), kit.back(), gap = GAP }
  return kit.dialog("Controls", rows)
end

return screen
