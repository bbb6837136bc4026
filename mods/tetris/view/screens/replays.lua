-- Every replay in the save folder, the latest first.
local format = require "view.format"
local kit = require "view.kit"
local look = require "view.look"
local records = require "view.records"
local replay = require "view.replay"
local ui = require "hotdeck.ui"

local PAGE, WIDTH = 8, 740
local OUTCOMES = {
  won = { "Complete", look.green }, lost = { "Game over", look.danger }, unfinished = { "Unfinished", look.muted },
}

---@type tetris.Screen
local replays = {}

local page = 1

local function row(file, ...)
  return ui.button {
    id = file, callback = function() replay.open(file, "replays") end, min_height = kit.HEIGHT, justify = "start", ...,
  }
end

local function all_rows()
  local rows = {}
  for index, game in ipairs(records.games()) do
    local outcome = OUTCOMES[game.outcome] or OUTCOMES.unfinished
    rows[index] = row(game.file,
      kit.cell(game.title, 260), kit.cell(outcome[1], 120, "center", outcome[2]),
      kit.cell(format.mark(game), 120, "end"), kit.cell(game.date, 200, "end", look.muted))
  end
  for _, file in ipairs(records.strays()) do rows[#rows + 1] = row(file, kit.cell(file, 700)) end
  return rows
end

function replays.build()
  local rows, count
  rows, page, count = ui.page(all_rows(), PAGE, page)
  if not rows[1] then rows[1] = kit.note("Every game that you play is kept here.", WIDTH, 4) end
  rows[#rows + 1] = count > 1 and kit.stepper {
    id = "page", label = ("Page %d of %d"):format(page, count), value = page, count = count, width = WIDTH,
    change = function(value) page = value end,
  }
  rows[#rows + 1] = kit.back()
  return kit.dialog("Replays", rows)
end

return replays
