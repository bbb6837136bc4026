-- The main menu, beside the bot's demonstration.
local choice = require "view.choice"
local demo = require "view.demo"
local format = require "view.format"
local game = require "view.game"
local kit = require "view.kit"
local logo = require "view.logo"
local look = require "view.look"
local rules = require "hotdeck.rules"
local stage = require "view.stage"
local ui = require "hotdeck.ui"

local MIDDLE, WIDTH, CHOOSER, DEMO_SHIFT = 290, 436, 300, 260

---@type tetris.Screen
local title = {
  place = { x = MIDDLE, y = 214, anchor = { 0.5, 0 } }, focus = "play", enter = demo.start, animate = demo.update,
}

local function level_stepper(now)
  local first, set = now.ruleset.first_level, demo.setter("level")
  return kit.stepper {
    id = "level", label = tostring(now.level), value = now.level - first + 1, width = CHOOSER,
    count = now.ruleset.last_level - first + 1, change = function(value) set(first + value - 1) end,
  }
end

local function about(now)
  if demo.overruled then
    local info = stage.view.info
    local text = ("The command line has chosen %s, %s."):format(info.mode.name, info.ruleset.name)
    return kit.note(text, WIDTH, 4, look.gold)
  end
  return kit.note(now.mode.text .. "\n" .. now.ruleset.text, WIDTH, 4)
end

local function continue_button()
  local saved = rules.saved()
  if not saved then return false end
  local label = ("Continue %s at %s"):format(saved.info.mode.name, format.clock(saved.state.frames))
  return ui.button {
    ui.text { label, fit = WIDTH - 40, align = "center" }, id = "continue", callback = game.resume,
    min_height = kit.HEIGHT,
  }
end

function title.build()
  local now = choice.read(stage.me)
  return ui.column {
    kit.labelled("Mode", kit.chooser("mode", now.modes, now.mode, CHOOSER, demo.setter("mode"))),
    kit.labelled("Ruleset", kit.chooser("ruleset", now.rulesets, now.ruleset, CHOOSER, demo.setter("ruleset"))),
    kit.labelled("Start level", level_stepper(now)),
    about(now),
    ui.button {
      "Play", id = "play", font = look.font(32), min_height = 58,
      callback = function() game.start(choice.options(stage.me)) end,
    },
    continue_button(),
    ui.row { kit.opener("scores", "High scores"), kit.opener("replays", "Replays"), gap = 8 },
    ui.row {
      kit.opener("options", "Options"), kit.opener("controls", "Controls"), kit.button("quit", "Quit", love.event.quit),
      gap = 8,
    },
    gap = 8, min_width = WIDTH,
  }
end

function title.draw()
  logo.draw(MIDDLE, 122)
  love.graphics.push()
  love.graphics.translate(DEMO_SHIFT, -16)
  stage.draw_field()
  love.graphics.pop()
end

return title
