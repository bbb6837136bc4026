-- The high scores of each mode and ruleset. Choosing one plays its replay.
local choice = require "view.choice"
local demo = require "view.demo"
local format = require "view.format"
local kit = require "view.kit"
local look = require "view.look"
local records = require "view.records"
local replay = require "view.replay"
local stage = require "view.stage"
local ui = require "hotdeck.ui"

local CHOOSER = 296

---@type tetris.Screen
local scores = {}

local function row(place, game)
  return ui.button {
    kit.cell(tostring(place), 30, "start", look.muted),
    kit.cell(game and format.mark(game) or "-", 170, "start", place == 1 and look.gold or nil),
    kit.cell(game and game.lines .. " lines" or "", 120, "end"),
    kit.cell(game and game.date or "", 230, "end", look.muted),
    id = "place_" .. place, min_height = kit.HEIGHT, disabled = not game,
    callback = function() replay.open(game.file, "scores") end,
  }
end

function scores.build()
  local now = choice.read(stage.me)
  local best = records.best(now.mode, now.ruleset.id)
  local rows = {
    kit.labelled("Mode", kit.chooser("mode", now.modes, now.mode, CHOOSER, demo.setter("mode"))),
    kit.labelled("Ruleset", kit.chooser("ruleset", now.rulesets, now.ruleset, CHOOSER, demo.setter("ruleset"))),
  }
  for place = 1, records.BEST do rows[#rows + 1] = row(place, best[place]) end
  rows[#rows + 1] = kit.note(best[1] and "Choose a score to watch its replay." or "No scores yet.", 2 * CHOOSER, 1.5)
  rows[#rows + 1] = kit.back()
  return kit.dialog("High scores", rows)
end

return scores
