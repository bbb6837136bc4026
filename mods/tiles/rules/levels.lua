-- The kind `level`, and the campaign that its definitions make.

local layout = require "rules.layout"
local spelling = require "hotdeck.spelling"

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

--- The definitions in the campaign's order.
---@param game hotdeck.Game
---@return table[]
function levels.campaign(game)
  local all = game:definitions("level")
  table.sort(all, function(a, b)
    local first, second = a.order or math.huge, b.order or math.huge
    if first ~= second then return first < second end
    return a.id < b.id
  end)
  return all
end

--- The level that a player means by an id in any letter case, with or without its mod, or by a place in the campaign.
---@param game hotdeck.Game
---@param wanted string "" for the first
---@return table? definition
---@return string? why
function levels.find(game, wanted)
  local exact = wanted ~= "" and game:definition(wanted, "level")
  if exact then return exact end
  local campaign, ids = levels.campaign(game), {}
  for place, definition in ipairs(campaign) do
    ids[place] = levels.id_of(definition)
    if wanted:lower() == ids[place]:lower() or wanted:lower() == definition.key:lower() then return definition end
  end
  local placed = campaign[wanted == "" and 1 or tonumber(wanted) or 0]
  if placed then return placed end
  if #ids == 0 then return nil, "there is no level: put one in levels/" end
  local nearest = spelling.hint(wanted, ids):match("^ %(did you mean.*") or ""
  return nil, ("there is no level %q%s; the levels are %s"):format(wanted, nearest, table.concat(ids, ", "))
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
