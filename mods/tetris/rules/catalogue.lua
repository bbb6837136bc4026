--- Finds the rulesets and modes that are installed, by the names that players give.
local catalogue = {}

--- The shortest name that means this definition.
---@param game hotdeck.Game
---@param definition hotdeck.Object
---@return string
function catalogue.id(game, definition)
  return game:definition(definition.key, definition.kind) == definition and definition.key or definition.id
end

--- The one to play by. While the chosen one is gone or disabled, the first in the menu stands in.
---@param game hotdeck.Game
---@param kind "ruleset"|"mode"
---@return hotdeck.Object
function catalogue.in_force(game, kind)
  local chosen = game:definition(game.options[kind], kind)
  if chosen and not chosen.inert then return chosen end
  return game:definitions(kind)[1]
    or error(("there is no %s to play by: put a file back in %ss/"):format(kind, kind), 0)
end

---@param game hotdeck.Game
---@return tetris.Menu
function catalogue.menu(game)
  local function entry(definition)
    return { id = catalogue.id(game, definition), name = definition.name, text = definition.text }
  end
  return {
    rulesets = game:definitions("ruleset"):map(function(ruleset)
      local listed = entry(ruleset)
      listed.first_level, listed.last_level = ruleset.first_level, ruleset.last_level
      listed.das, listed.arr = ruleset.das, ruleset.arr
      return listed
    end),
    modes = game:definitions("mode"):map(function(mode)
      local listed = entry(mode)
      listed.ranked_by = mode.ranked_by
      return listed
    end),
  }
end

return catalogue
