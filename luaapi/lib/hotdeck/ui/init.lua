-- Interfaces from nested tables: rows, columns, text, buttons and objects that draw themselves. See docs/ui.md.
local Screen = require "hotdeck.ui.screen"
local nodes = require "hotdeck.ui.nodes"

local ui = {}

local BOT_DELAY = 1.2

---@return fun(spec: hotdeck.ui.Spec): hotdeck.ui.Node
local function constructor(kind)
  return function(spec)
    local node, problem = nodes.make(kind, spec)
    if not node then error(problem, 2) end
    return node
  end
end

---Children side by side.
ui.row = constructor("row")
---Children one above another.
ui.column = constructor("column")
---A row that calls the screen's callback of the name in `callback`.
ui.button = constructor("button")
---A string, a number, coloured text, or a function that returns one.
ui.text = constructor("text")
---A function `(x, y, w, h)` that draws, or a table with such a `draw` method.
ui.object = constructor("object")

---@param options hotdeck.ui.Options
---@return hotdeck.ui.Screen
function ui.screen(options)
  local screen, problem = Screen.new(options)
  if not screen then error("ui.screen: " .. problem, 2) end
  return screen
end

-- The card widgets load when they are first made, as most windows use none of them.
local function make(name, options)
  local made, problem = require("hotdeck.ui." .. name).new(options)
  if not made then error(("ui.%s: %s"):format(name, problem), 3) end
  return made
end

---The look of cards, and the means to draw one.
---@param spec? hotdeck.ui.SkinSpec
---@return hotdeck.ui.Skin
function ui.skin(spec)
  return (make("skin", spec))
end

---A whole window for a rules mod, prompts included.
---@param options hotdeck.ui.TableOptions
---@return hotdeck.ui.Table
function ui.table(options)
  local made, rules = make("table", options), require "hotdeck.rules"
  rules.own_prompts, rules.bot_delay = true, rules.bot_delay or BOT_DELAY
  return made
end

---The stock prompts, for a window that wants them in its own skin or at its own moment.
---@param options hotdeck.ui.PromptOptions
---@return hotdeck.ui.Prompt
function ui.prompt(options)
  local made = make("prompt", options)
  require("hotdeck.rules").own_prompts = true
  return made
end

return ui
