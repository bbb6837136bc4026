--- The input of a tick: the buttons that are held, written as "none" or as in "left+cw".
local spelling = require "hotdeck.spelling"

local input = {}

local BUTTONS = { "left", "right", "soft", "hard", "cw", "ccw", "hold" }
local HOW = "give none, or buttons joined by +, from " .. table.concat(BUTTONS, ", ")

---@class tetris.Buttons
---@field text tetris.Input with the names in their usual order
---@field [string] boolean

-- Every input in its usual spelling, so that a tick seldom has anything to parse.
local usual = { none = { text = "none" } }
for _, button in ipairs(BUTTONS) do
  for text, others in pairs(usual) do -- in the rules, pairs does not meet the keys that are added meanwhile
    local held = { [button] = true }
    for _, other in ipairs(BUTTONS) do held[other] = held[other] or others[other] end
    held.text = text == "none" and button or text .. "+" .. button
    usual[held.text] = held
  end
end

local function parse(text)
  local named, held = {}, {}
  for name in (text:lower() .. "+"):gmatch("%s*(.-)%s*%+") do
    if not usual[name] then return nil, ("unknown button %q%s: %s"):format(name, spelling.hint(name, BUTTONS), HOW) end
    named[name] = true
  end
  for _, button in ipairs(BUTTONS) do
    if named[button] then held[#held + 1] = button end
  end
  return usual[table.concat(held, "+")] or usual.none
end

---@param text any
---@return tetris.Buttons? held
---@return string? reason
function input.check(text)
  if usual[text] then return usual[text] end
  if type(text) ~= "string" then return nil, HOW end
  return parse(text)
end

--- What is held in each input that passes the check.
---@type table<tetris.Input, tetris.Buttons>
input.buttons = setmetatable({}, { __index = function(_, text) return (parse(text)) end })
for text, held in pairs(usual) do input.buttons[text] = held end

return input
