-- Small pieces that the panels of a run share.
local faces = require "view.faces"
local fonts = require "view.fonts"
local input = require "view.input"
local palette = require "view.palette"
local run = require "view.run"
local ui = require "hotdeck.ui"

local parts = {}

---One of the counters in `run.shown`, which swells when it changes.
---@param name string
---@param spec hotdeck.ui.Spec the rest of a ui.text
---@return hotdeck.ui.Node
function parts.counter(name, spec)
  spec[1] = function() return run.shown[name] end
  spec.scale = run.pulse[name] and function() return run.pulse[name] end
  spec.align, spec.font = "center", spec.font or fonts.number
  return ui.text(spec)
end

---The key or the gamepad's button for a command, unless the player is using the mouse.
---@param command string?
---@return hotdeck.ui.Node|false
function parts.key_cap(command)
  if not command or input.device == "mouse" then return false end
  local name = ui.text { input.name(command, input.device), font = fonts.caption }
  return ui.row { name, colour = palette.shelf, padding = { 2, 7 } }
end

---A button that sends an action. It is disabled if that is nil, if the selection does not suit, or during an animation.
---@param action hotdeck.Action?
---@param spec hotdeck.ui.Spec the rest of a ui.button
---@param command? string the one that does the same
---@return hotdeck.ui.Node
function parts.action(action, spec, command)
  spec[2], spec.gap = parts.key_cap(command), 8
  spec.callback, spec.value, spec.font = "act", action, spec.font or fonts.button
  spec.disabled = not action or function() return run.busy or action.pick and not run.selection_fits(action) end
  return ui.button(spec)
end

---A button that asks for a screen that is not the table's.
---@param name string
---@param spec hotdeck.ui.Spec the rest of a ui.button
---@return hotdeck.ui.Node
function parts.request(name, spec)
  spec.id, spec.callback, spec.value, spec.font = spec.id or name, "request", name, spec.font or fonts.button
  return ui.button(spec)
end

---The round picture of a blind, a tag or a stake.
---@param card table
---@param size number
---@param faded? boolean
---@return hotdeck.ui.Node
function parts.emblem(card, size, faded)
  local function draw(x, y, w, h) faces.emblem(card, x + w / 2, y + h / 2, size, faded and palette.faint or nil) end
  return ui.object { draw, min_width = size, min_height = size }
end

---Keeps a place free for a card of the shop or of a pack, which the board draws.
---@param card hotdeck.Card
---@param width? number less than a card's, if they must overlap
---@return hotdeck.ui.Node
function parts.slot(card, width)
  local id = ("slot_%s_%d"):format(card.zone, card.position)
  return ui.row { id = id, min_width = math.min(width or math.huge, faces.WIDTH), min_height = faces.HEIGHT }
end

---Whether a text takes at most so many lines.
---@param text string
---@param font view.Font
---@param width number
---@param most integer
---@return boolean
function parts.fits(text, font, width, most)
  local _, lines = font:getWrap(text, width)
  return #lines <= most
end

return parts
