local deals = require "rules.deals"
local layout = require "rules.layout"

local support = {}

--- A match on a level that is written in the test.
function support.play(t, definition, setup)
  local read, problems = layout.read(definition)
  assert(read, problems[1] and problems[1].why)
  setup = setup or {}
  return t:match { seed = setup.seed, options = { draft = layout.encode(read), tools = setup.tools } }
end

--- A level of free tiles in a row, whose ids are the places of these letters.
function support.row(kinds)
  return { layers = { (kinds:gsub(".", "%0 ")) } }
end

--- A level that is one pile, with these letters from the top down.
function support.pile(kinds)
  local layers = {}
  for letter in kinds:reverse():gmatch(".") do layers[#layers + 1] = letter end
  return { layers = layers }
end

function support.take(me, ...)
  for _, id in ipairs { ... } do assert(me:send("take", id)) end
end

--- Tiles of the tray or the shelf as letters.
function support.spell(tiles)
  local word = ""
  for _, tile in ipairs(tiles) do word = word .. string.char(64 + tile.kind) end
  return word
end

function support.tray(me)
  return support.spell(me:view().info.tray)
end

--- The names of the open actions, each once.
function support.open(me)
  local names = {}
  for _, action in ipairs(me:view().actions) do
    if action.name ~= names[#names] then names[#names + 1] = action.name end
  end
  return table.concat(names, " ")
end

--- The ids that may be taken.
function support.free(me)
  local ids = {}
  for _, action in ipairs(me:view().actions) do
    if action.name == "take" then ids[#ids + 1] = action.choice end
  end
  return ids
end

--- A key of the state, which no view gets.
function support.secret(me, key)
  local found
  me:edit(function(game) found = game.state[key] end)
  return found
end

function support.has_won(me)
  local result = me:view().result
  return result ~= nil and result.winners[1] == 1
end

--- Sends the recorded win, and returns whether it won.
function support.replay(me)
  for _, id in ipairs(deals.unpack(support.secret(me, "win"))) do assert(me:send("take", id)) end
  return support.has_won(me)
end

return support
