-- LÖVE breaks a line at its last space, however far back, or else anywhere. Chinese and Japanese have other rules.
local WIDE = "[\227-\233\239]" -- the first bytes of U+3000 to U+9FFF, and of the full-width forms
local CHARACTER = "()([^\128-\191][\128-\191]*)"
local MOST_REMEMBERED = 1000

local function set_of(characters)
  local set = {}
  for _, character in characters:gmatch(CHARACTER) do set[character] = true end
  return set
end

local NEVER_FIRST = set_of " ，。、；：！？）」』】》〉”’…·ー々,.;:!?)%"
local NEVER_LAST = set_of "（「『【《〈“‘(+$"

local function may_break(before, after)
  if NEVER_FIRST[after] or NEVER_LAST[before] then return false end
  return before == " " or before:find(WIDE) or after:find(WIDE)
end

--- The positions at which a new line starts, other than after a newline.
--- A break in brackets, or between a number and its unit, is poor: it is taken only if the line has no other.
local function find_breaks(text, font, limit)
  local breaks, start, before, in_brackets = {}, 1, "\n", false
  local good, latest
  for at, character in text:gmatch(CHARACTER) do
    if before == "\n" then
      start, good, latest = at, nil, nil
    elseif may_break(before, character) then
      latest = at
      if not in_brackets and not text:find("^%d ", math.max(1, at - 2)) then good = at end
    end
    while latest and character:find("%S") and font:getWidth(text:sub(start, at + #character - 1)) > limit do
      start, good = good or latest, nil
      breaks[#breaks + 1], latest = start, latest > start and latest or nil
    end
    before, in_brackets = character, character == "（" or in_brackets and character ~= "）"
  end
  return breaks
end

local remembered, count = {}, 0

local function breaks_of(text, font, limit)
  local key = tostring(font) .. " " .. limit .. " " .. text
  if not remembered[key] then
    if count >= MOST_REMEMBERED then remembered, count = {}, 0 end
    remembered[key], count = find_breaks(text, font, limit), count + 1
  end
  return remembered[key]
end

--- Puts in those of the breaks that fall in a part of the text, which has `offset` bytes before it.
local function broken(part, offset, breaks)
  local lines, from = {}, 1
  for _, at in ipairs(breaks) do
    if at > offset and at <= offset + #part then
      lines[#lines + 1], from = part:sub(from, at - offset - 1), at - offset
    end
  end
  lines[#lines + 1] = part:sub(from)
  return table.concat(lines, "\n")
end

--- Puts newlines in a text that has Chinese or Japanese, for `printf` or `getWrap` with the same font and limit.
---@generic T: string|number|table
---@param text T a string, a number, or LÖVE's list of colours and strings
---@param font love.Font
---@param limit number
---@return T
return function(text, font, limit)
  if type(text) == "string" then
    return text:find(WIDE) and broken(text, 0, breaks_of(text, font, limit)) or text
  end
  if type(text) ~= "table" then return text end
  local whole = ""
  for _, part in ipairs(text) do
    if type(part) ~= "table" then whole = whole .. part end
  end
  if not whole:find(WIDE) then return text end
  local breaks, parts, offset = breaks_of(whole, font, limit), {}, 0
  for i, part in ipairs(text) do
    parts[i] = part
    if type(part) ~= "table" then
      parts[i], offset = broken(tostring(part), offset, breaks), offset + #tostring(part)
    end
  end
  return parts
end
