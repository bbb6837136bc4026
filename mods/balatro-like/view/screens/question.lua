-- Asks before something is done, or explains why it cannot be.
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local machine = require "view.machine"
local palette = require "view.palette"
local ui = require "hotdeck.ui"

local T = locale.text
local WIDTH = 500

---@class view.Question
---@field title string
---@field text string
---@field detail? string
---@field yes? string with none, there is only a button to go back
---@field no? string
---@field action? fun()
---@field grave? boolean yes loses something, so the focus starts on no

---@class view.QuestionScreen: view.Screen
local question = {}

local asked ---@type view.Question

---@param spec view.Question
function question.ask(spec)
  asked, question.focus = spec, spec.grave and "no" or "yes"
  machine.open("question")
end

local function agree()
  machine.close()
  asked.action()
end

function question.build()
  local colour = asked.grave and palette.red or palette.green
  return kit.panel(asked.title, {
    ui.text { asked.text, wrap = WIDTH, align = "center" },
    asked.detail and kit.well { kit.remark(asked.detail, WIDTH - 28), id = "detail" },
    ui.row {
      kit.button("no", asked.no or T "Back", machine.close, { grow = 1, min_width = WIDTH / 2 - 6 }),
      asked.yes and kit.button("yes", asked.yes, agree, { grow = 1, min_width = WIDTH / 2 - 6, colour = colour }),
      gap = 12,
    },
    gap = 18,
  })
end

return question
