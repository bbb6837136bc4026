--- Finds the rulesets and modes that are installed, by the names that players give.
local spelling = require "hotdeck.spelling"

local catalogue = {}

--- The shortest name that means this definition.
---@param game hotdeck.Game
---@param definition hotdeck.Object
---@return string
function catalogue.id(game, definition)
  return game:definition(definition.key, definition.kind) == definition and definition.key or definition.id
end

--- All of a kind, in the menu's order.
---@param game hotdeck.Game
---@param kind "ruleset"|"mode"
---@return hotdeck.List
function catalogue.all(game, kind)
  local all = game:definitions(kind)
  table.sort(all, function(a, b)
    if a.order ~= b.order then return a.order < b.order end
    if (a.extends == nil) ~= (b.extends == nil) then return a.extends == nil end -- it may have inherited its order
    return a.id < b.id
  end)
  return all
end

--- The one that the match's options name, or nil and why.
---@param game hotdeck.Game
---@param kind "ruleset"|"mode"
---@return hotdeck.Object?
---@return string? reason
function catalogue.chosen(game, kind)
  local name = game.options[kind]:match("^%s*(.-)%s*$")
  local found = game:definition(name, kind) or game:definition(name:lower(), kind)
  if found then return found end
  local known = catalogue.all(game, kind):map(function(definition) return catalogue.id(game, definition) end)
  local hint = spelling.hint(name, known):match("^ %(did you mean.*") or ""
  return nil, ("unknown %s %q%s: the %ss are %s"):format(kind, name, hint, kind, table.concat(known, ", "))
end

--- The one to play by. While the chosen one's file is gone, the first in the menu stands in.
---@param game hotdeck.Game
---@param kind "ruleset"|"mode"
---@return hotdeck.Object
function catalogue.in_force(game, kind)
  return catalogue.chosen(game, kind) or catalogue.all(game, kind)[1]
    or error(("there is no %s to play by: put a file back in %ss/"):format(kind, kind), 0)
end

---@param game hotdeck.Game
---@return tetris.Menu
function catalogue.menu(game)
  local function entry(definition)
    return { id = catalogue.id(game, definition), name = definition.name, text = definition.text }
  end
  return {
    rulesets = catalogue.all(game, "ruleset"):map(function(ruleset)
      local listed = entry(ruleset)
      listed.first_level, listed.last_level = ruleset.first_level, ruleset.last_level
      listed.das, listed.arr = ruleset.das, ruleset.arr
      return listed
    end),
    modes = catalogue.all(game, "mode"):map(function(mode)
      local listed = entry(mode)
      listed.ranked_by = mode.ranked_by
      return listed
    end),
  }
end

return catalogue
