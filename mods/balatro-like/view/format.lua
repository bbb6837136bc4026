-- Turns numbers and rules text into what the player reads.
local palette = require "view.palette"

local format = {}

local LONGEST_PLAIN = 1e11
local KEYWORDS = { mult = palette.mult, chips = palette.chips, chip = palette.chips }
for suit, colour in pairs(palette.suits) do
  KEYWORDS[suit], KEYWORDS[suit .. "s"] = colour, colour
end

---Gives "12,345", "4.5" or "1.23e15".
---@param value number
---@return string
function format.number(value)
  if value ~= value or value == math.huge then return "Infinite" end
  if value < 0 then return "-" .. format.number(-value) end
  if value >= LONGEST_PLAIN then return (("%.2e"):format(value):gsub("e%+", "e")) end
  if value < 999.995 then return (("%.2f"):format(value):gsub("%.?0+$", "")) end
  local grouped = ("%.0f"):format(value):reverse():gsub("%d%d%d", "%0,"):reverse()
  return (grouped:gsub("^,", ""))
end

---For a counter that is rolling between two whole numbers.
---@param value number
---@return string
function format.whole(value)
  return format.number(math.floor(value + 0.5))
end

---@param value number
---@return string
function format.dollars(value)
  return (value <= -0.5 and "-$" or "$") .. format.whole(math.abs(value))
end

---@param value number
---@return string
function format.signed(value)
  return (value >= 0 and "+" or "") .. format.number(value)
end

---@param word string
---@return string
function format.capital(word)
  return (word:gsub("^%l", string.upper))
end

local function keyword(word)
  return word and KEYWORDS[word:lower():match("%a+") or ""]
end

---Picks out numbers and keywords. A number takes the colour of the keyword after it.
---@param text string
---@return table coloured text for love.graphics
function format.highlight(text)
  local words, coloured = {}, {}
  for word in text:gmatch("[^ \n]+[ \n]*") do words[#words + 1] = word end
  for index, word in ipairs(words) do
    local colour = keyword(word) or word:find("%d") and (keyword(words[index + 1]) or palette.gold)
    local before, core, after = word:match("^(%(?)(.-)([%.,;:%) \n]*)$")
    if not colour then before, core, after = word, "", "" end
    for part, piece in ipairs { before, core, after } do
      if piece ~= "" then
        coloured[#coloured + 1] = part == 2 and colour or palette.cream
        coloured[#coloured + 1] = piece
      end
    end
  end
  return coloured
end

return format
