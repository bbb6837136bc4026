-- The kind `level`. Its definitions, in their order, are the campaign.

local layout = require "rules.layout"

local levels = {}

--- By id. A definition never changes, and a reload starts these afresh.
---@type table<string, tiles.Layout>, table<string, string|false>
local layouts, texts = {}, { [""] = false }

kind {
  id = "level",
  fields = {
    layers = "list of any?", stacks = "list of any?", tiles = "list of any?",
    kinds = "integer?", triples = "table?", difficulty = "integer?", order = "number?",
  },
  sorted_by = "order",
  check = function(definition, fail)
    local _, problems = layout.read(definition)
    for _, problem in ipairs(problems) do fail(problem.why, problem.place) end
  end,
}

--- What a level is called in options and views: its id, less the mod if that is this game.
---@param definition table
---@return string
function levels.id_of(definition)
  return (definition.id:gsub("^tiles:", ""))
end

---@param definition table
---@return tiles.Layout
function levels.layout(definition)
  layouts[definition.id] = layouts[definition.id] or layout.read(definition)
  return layouts[definition.id]
end

--- A level's encoded layout, or false if there is no such level.
---@param game hotdeck.Game
---@param id string a full one, or "" for a draft
---@return string|false
function levels.text(game, id)
  if texts[id] == nil then
    local definition = game:definition(id, "level")
    texts[id] = definition and layout.encode(levels.layout(definition)) or false
  end
  return texts[id]
end

return levels
