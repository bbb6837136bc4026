-- How the game ended, and where it stands among the high scores.
local format = require "view.format"
local game = require "view.game"
local kit = require "view.kit"
local look = require "view.look"
local navigator = require "view.navigator"
local records = require "view.records"
local replay = require "view.replay"
local stage = require "view.stage"
local ui = require "hotdeck.ui"

local WIDTH = 420

---@type tetris.Screen
local result = { focus = "again", back = game.leave }

local played, problem ---@type tetris.Game, string?

function result.enter(...)
  played, problem = ...
end

-- The workbench may take the match back to before its end.
function result.update()
  if not stage.me:view().result then navigator.close() end
end

local function standing()
  local rank = records.rank(played)
  if rank == 1 then return "A new best for " .. played.title .. "!", look.gold end
  if rank then return ("Number %d for %s"):format(rank, played.title), look.green end
  return played.title, look.muted
end

local function figure(name, value)
  return ui.row { kit.cell(name, 160, "start", look.muted), kit.cell(value, 140, "end"), justify = "center" }
end

function result.build()
  local view, words, colour = stage.view, standing()
  local state, won = view.state, played.outcome == "won"
  local mark = played.ranked_by == "time" and not won and state.lines .. " lines" or format.mark(played)
  return kit.dialog(won and "Complete" or "Game over", {
    ui.text { mark, font = look.font(64), colour = look.gold, fit = WIDTH, align = "center" },
    kit.note(words, WIDTH, 1.5, colour),
    figure("Score", format.count(state.score)),
    figure("Lines", tostring(state.lines)),
    figure("Level", tostring(state.level)),
    figure("Time", format.time(state.frames)),
    figure("Pieces a second", ("%.2f"):format(state.pieces * view.tick.rate / math.max(1, state.frames))),
    kit.note(problem and "The replay could not be saved: " .. problem or "", WIDTH, 1, look.danger),
    kit.button("again", "Play again", function() game.start() end),
    ui.row {
      not problem and kit.button("watch", "Watch replay", function() replay.open(played.file) end),
      kit.button("leave", "Main menu", game.leave),
      gap = 8,
    },
  }, won and look.green or look.danger)
end

return result
