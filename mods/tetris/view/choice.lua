-- The mode, ruleset and level that the menus have selected, among those that the rules offer now.
local List = require "hotdeck.list"
local settings = require "view.settings"

local choice = {}

---@class tetris.Choice: tetris.Menu
---@field mode tetris.MenuMode
---@field ruleset tetris.MenuRuleset
---@field level integer

-- What was chosen may have gone with its add-on.
local function chosen(items, name)
  return List.new(items):find(settings.get(name)) or items[1]
end

---@param me hotdeck.Player
---@return tetris.Choice
function choice.read(me)
  local menu = assert(me:query("menu"))
  menu.mode, menu.ruleset = chosen(menu.modes, "mode"), chosen(menu.rulesets, "ruleset")
  menu.level = math.max(menu.ruleset.first_level, math.min(menu.ruleset.last_level, settings.number("level")))
  return menu
end

---@param me hotdeck.Player
---@return tetris.Options
function choice.options(me)
  local now = choice.read(me)
  return { mode = now.mode.id, ruleset = now.ruleset.id, level = now.level }
end

return choice
