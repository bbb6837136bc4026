-- What the stock table and the stock prompt share: a player, a skin, and a screen that is fitted to the window.
local Screen = require "hotdeck.ui.screen"
local Skin = require "hotdeck.ui.skin"
local Viewport = require "hotdeck.ui.viewport"
local keys = require "hotdeck.keys"

local widget = {}

---@class hotdeck.ui.Widget
---@field options table
---@field skin hotdeck.ui.Skin
---@field screen hotdeck.ui.Screen
---@field viewport hotdeck.ui.Viewport
---@field view? hotdeck.View the one that it shows

---@param options table
---@param types table<string, string>
---@param width number the design size, unless the options give one
---@param height number
---@return table? fields of a hotdeck.ui.Widget
---@return string? problem
function widget.new(options, types, width, height)
  local problem = keys.check(options, types) or not options.player and 'it needs a "player", such as rules.open()'
  if problem then return nil, problem end
  local skin, flaw = Skin.new(options.skin)
  if not skin then return nil, "skin: " .. flaw end
  width, height = options.width or width, options.height or height
  local callbacks = { run = function(action) action() end }
  return {
    options = options, skin = skin, viewport = Viewport.new(width, height),
    screen = Screen.new { width = width, height = height, theme = skin.theme, callbacks = callbacks },
  }
end

---@param self hotdeck.ui.Widget
---@return hotdeck.Player
function widget.player(self)
  local player = self.options.player
  if type(player) == "function" then return player() end
  return player
end

return widget
