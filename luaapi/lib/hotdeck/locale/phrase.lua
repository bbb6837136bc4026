--- Strings with {key} in them: filling one in, and finding which one a finished sentence came from.
local phrase = {}

local PLACEHOLDER = "{([%a_][%w_]*)}"

--- Each "(s)" follows the last number before it.
local function with_plurals(text)
  local number
  return (text:gsub("(.-)%(s%)", function(before)
    for found in before:gmatch("%d[%d.,]*") do number = found:match("^(.-)[.,]*$") end
    return number == "1" and before or before .. "s"
  end))
end

---@param template string
---@param value_of fun(key: string): string? nil leaves the placeholder as it is
---@return string
function phrase.fill(template, value_of)
  local text = template
  if text:find("{", 1, true) then text = text:gsub(PLACEHOLDER, value_of):gsub("%+%-(%d)", "-%1") end
  return text:find("(s)", 1, true) and with_plurals(text) or text
end

---@class hotdeck.locale.Template
---@field english string
---@field pattern string
---@field keys string[] one for each capture
---@field weight integer how many of its characters are fixed

local function template_of(english)
  local keys, fixed = {}, english:gsub(PLACEHOLDER, "")
  if fixed == english or not fixed:find("%a%a") then return nil end -- with no word of its own it would match anything
  local pattern = english:gsub("[%^$().[%]*+?%%-]", "%%%0"):gsub("%%%(s%%%)", "s?"):gsub(PLACEHOLDER, function(key)
    keys[#keys + 1] = key
    return "(.-)"
  end)
  return { english = english, pattern = "^" .. pattern .. "$", keys = keys, weight = #fixed }
end

--- The strings that have placeholders, the most exacting first.
---@param strings table<string, string> keyed by their English
---@return hotdeck.locale.Template[]
function phrase.templates(strings)
  local templates = {}
  for english in pairs(strings) do
    if english:find("{", 1, true) then templates[#templates + 1] = template_of(english) end
  end
  table.sort(templates, function(a, b) return a.weight > b.weight or a.weight == b.weight and a.english < b.english end)
  return templates
end

--- The first template that could have made a sentence, and the values that it had.
---@param templates hotdeck.locale.Template[]
---@param sentence string
---@return string? english
---@return table<string, string>? values
function phrase.match(templates, sentence)
  for _, template in ipairs(templates) do
    if sentence:find(template.pattern) then
      local values = {}
      for i, value in ipairs { sentence:match(template.pattern) } do values[template.keys[i]] = value end
      return template.english, values
    end
  end
end

return phrase
