-- Interfaces from nested tables: rows, columns, text, buttons and objects that draw themselves. See docs/ui.md.
local Screen = require "hotdeck.ui.screen"
local controls = require "hotdeck.ui.controls"
local nodes = require "hotdeck.ui.nodes"

---@class hotdeck.ui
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
---A row that calls its `callback`: a function, or the name of one of the screen's.
ui.button = constructor("button")
---A string, a number, coloured text, or a function that returns one.
ui.text = constructor("text")
---A function `(x, y, w, h)` that draws, or a table with such a `draw` method.
ui.object = constructor("object")

---@return fun(spec: hotdeck.ui.ControlSpec): hotdeck.ui.Node
local function control(kind)
  return function(spec)
    local node, problem = controls[kind](spec)
    if not node then error(("ui.%s: %s"):format(kind, problem), 2) end
    return node
  end
end

---A number from `min` to `max`, set by dragging or with left and right.
ui.slider = control("slider")
---A number from 1 to `count` between two arrows. It goes round at the ends.
ui.stepper = control("stepper")
---A line of typed text.
ui.field = control("field")

---One page of a list. A page number out of range gives the nearest page.
---@generic T
---@param items T[]
---@param size integer
---@param number integer
---@return T[] page
---@return integer number
---@return integer count of pages, at least 1
function ui.page(items, size, number)
  local count = math.max(1, math.ceil(#items / size))
  number = math.max(1, math.min(count, number))
  return { unpack(items, (number - 1) * size + 1, math.min(#items, number * size)) }, number, count
end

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
