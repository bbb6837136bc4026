-- Checks the tables that describe an interface, and makes nodes of them.
local keys = require "hotdeck.keys"

local nodes = {}

---@alias hotdeck.ui.Align "start"|"center"|"end"|"stretch"
---@alias hotdeck.ui.Text string|number|table a table is LÖVE's coloured text: { colour, string, ... }
---@alias hotdeck.ui.Tooltip string|hotdeck.ui.Node|fun(): string|hotdeck.ui.Node|nil

---@class hotdeck.ui.Spec
---@field [integer] any a box's children (`false` is skipped), a text's content, or an object
---@field id? string
---@field min_width? number
---@field min_height? number
---@field grow? number its share of the parent's spare length
---@field colour? number[] a box's fill or a text's letters
---@field tooltip? hotdeck.ui.Tooltip
---@field align? hotdeck.ui.Align boxes: children across the box; text: lines within the node
---@field justify? "start"|"center"|"end" boxes: children along the box
---@field padding? number|number[] boxes: all round, or { vertical, horizontal }
---@field gap? number boxes
---@field style? string boxes: a name for the theme to read
---@field callback? string|fun(value: any) buttons: a function, or the name of a callback of the screen
---@field value? any buttons: what the callback is given
---@field disabled? boolean|fun(): any buttons
---@field focusable? boolean buttons: false leaves it to the pointer
---@field nudge? boolean|fun(by: integer) buttons: takes left and right, as -1 and 1, while it has the focus
---@field drag? fun(share: number) buttons: hears how far across it the pointer is, while it is pressed
---@field edit? fun(typed: string?) buttons: takes typed text, or nil for a backspace
---@field share? fun(): number buttons: how full it is, for one that is drawn as a slider
---@field typing? boolean set by the screen on the button that takes typed text
---@field font? table|userdata text, and a button's label
---@field wrap? number text: the width to wrap at
---@field fit? number text: a fixed width, which longer text shrinks into
---@field format? fun(value: any): hotdeck.ui.Text text: applied whenever the content changes
---@field scale? fun(): number text: a zoom that does not affect the layout

---@class hotdeck.ui.Node: hotdeck.ui.Spec
---@field kind "row"|"column"|"button"|"text"|"object"
---@field x number this and the next three are set when the node is shown
---@field y number
---@field w number
---@field h number
---@field children hotdeck.ui.Node[]
---@field [string] any

local COMMON = {
  id = "string", min_width = "number", min_height = "number", grow = "number", tooltip = "string or table or function",
}
local BOX = {
  colour = "table", align = "string", justify = "string", padding = "number or table", gap = "number", style = "string",
}
local BUTTON = {
  callback = "string or function", value = "any", disabled = "boolean or function", font = "table or userdata",
  focusable = "boolean", nudge = "function or boolean", drag = "function", edit = "function", share = "function",
}
local TEXT = {
  colour = "table", align = "string", font = "table or userdata", wrap = "number", fit = "number",
  format = "function", scale = "function",
}
local CHOICES = {
  align = { start = true, center = true, ["end"] = true, stretch = true },
  justify = { start = true, center = true, ["end"] = true },
}

local function union(...)
  local all = {}
  for _, set in ipairs { ... } do
    for key, value in pairs(set) do all[key] = value end
  end
  return all
end

local FIELDS = {
  row = union(COMMON, BOX), column = union(COMMON, BOX), button = union(COMMON, BOX, BUTTON),
  text = union(COMMON, TEXT), object = COMMON,
}
local NO_CHILDREN = {}

---The keys of a button, and some more.
---@param more table<string, string>
---@return table<string, string>
function nodes.button_keys(more)
  return union(FIELDS.button, more)
end

local function check_choices(spec)
  for key, choices in pairs(CHOICES) do
    if spec[key] and not choices[spec[key]] then return keys.unknown(key, spec[key], choices) end
  end
end

---@param value any
---@return boolean
function nodes.is_node(value)
  return type(value) == "table" and FIELDS[value.kind] ~= nil and value.children ~= nil
end

local function adopt_children(box)
  local last = 0
  for key in pairs(box) do -- not #box: `a and b` may leave a hole
    if type(key) == "number" and key > last then last = key end
  end
  box.children = {}
  for index = 1, last do
    local child = box[index]
    if type(child) == "string" or type(child) == "function" then
      child = nodes.make("text", { child, font = box.font })
    end
    if child and not nodes.is_node(child) then
      return ("child %d is a %s, not a node (make it with ui.text, ui.row or the like)"):format(index, type(child))
    end
    box.children[#box.children + 1] = child or nil
  end
end

local function complete(kind, node)
  if kind == "text" or kind == "object" then
    node.children = NO_CHILDREN
    if kind == "text" and node[1] == nil then return "the text is missing" end
    if kind == "object" and type(node[1]) ~= "function" and not (type(node[1]) == "table" and node[1].draw) then
      return "expected a function, or a table with a draw method"
    end
    return nil
  end
  if kind == "button" then
    if not node.callback then return 'a button needs a "callback"' end
    node.id = node.id or type(node.callback) == "string" and node.callback or nil
  end
  return adopt_children(node)
end

---Turns `spec` itself into a node.
---@param kind string
---@param spec hotdeck.ui.Spec
---@return hotdeck.ui.Node? node
---@return string? problem
function nodes.make(kind, spec)
  local problem = keys.check(spec, FIELDS[kind]) or check_choices(spec) or complete(kind, spec)
  if problem then return nil, "ui." .. kind .. ": " .. problem end
  ---@cast spec hotdeck.ui.Node
  spec.kind = kind
  return spec
end

---The same for a stock widget's own nodes, in which a problem is no mistake of the mod's.
---@param kind string
---@param spec hotdeck.ui.Spec
---@return hotdeck.ui.Node
function nodes.new(kind, spec)
  return (assert(nodes.make(kind, spec)))
end

return nodes
