-- Turns numbers and rules text into what the player reads.
local huge = require "rules.huge"
local locale = require "hotdeck.locale"
local palette = require "view.palette"

local mark = locale.mark

local format = {}

local KEYWORDS = {
  [mark "Mult"] = palette.mult, [mark "Chips"] = palette.chips,
  [mark "Hearts"] = palette.suits.heart, [mark "Diamonds"] = palette.suits.diamond,
  [mark "Clubs"] = palette.suits.club, [mark "Spades"] = palette.suits.spade,
}
local NUMBER = "[+%-x]?%$?%d[%d.,e]*%%?"

---Gives "12,345", "4.5" or "1.234e15".
---@param value poker.Huge
---@return string
function format.number(value)
  if value ~= value or value == math.huge or value == -math.huge then return "∞" end
  return huge.format(value)
end

---For a counter that is rolling between two whole numbers.
---@param value poker.Huge
---@return string
function format.whole(value)
  return format.number(type(value) == "number" and math.floor(value + 0.5) or value)
end

---@param value number
---@return string
function format.dollars(value)
  return (value <= -0.5 and "-$" or "$") .. format.whole(math.abs(value))
end

---@param value poker.Huge
---@return string
function format.signed(value)
  return (huge.at_least(value, 0) and "+" or "") .. format.number(value)
end

---The name of a hand type.
---@param key string
---@param english string
---@return string
function format.hand(key, english)
  return locale.name { kind = "hand", key = key, name = english }
end

---What a card does: its text, or a playing card's chips.
---@param card hotdeck.Card
---@return string
function format.effect(card)
  if card.kind ~= "card" then return locale.describe(card) end
  return (card.chips or 0) ~= 0 and locale.text("{amount} Chips", { amount = format.signed(card.chips) }) or ""
end

---What a card on offer does, and then the names of the modifiers that it has.
---@param card hotdeck.Card
---@return string
function format.summary(card)
  local lines = { format.effect(card) }
  for _, modifier in ipairs(not card.consumable and card.modifiers or {}) do
    lines[#lines + 1] = locale.name(modifier)
  end
  return (table.concat(lines, "\n"):gsub("^\n", ""))
end

local function is_boundary(text, at)
  return not text:sub(math.max(1, at - 1), at):find("%a%a")
end

-- Each is { first byte, last byte, colour }. An English keyword may be singular, but not part of a longer word.
local function find_keywords(text)
  local spans, lower = {}, text:lower()
  for english, colour in pairs(KEYWORDS) do
    local stem = locale.text(english):lower():gsub("s$", ""):gsub("%p", "%%%0")
    for first, after in lower:gmatch("()" .. stem .. "s?()") do
      if is_boundary(lower, first) and is_boundary(lower, after) then
        spans[#spans + 1] = { first, after - 1, colour }
      end
    end
  end
  return spans
end

-- A number takes the colour of the keyword after it, or of one that touches it from the left.
local function colour_beside(keywords, first, last)
  for _, keyword in ipairs(keywords) do
    local gap = keyword[1] - last
    if gap == 1 or gap == 2 or keyword[2] + 1 == first then return keyword[3] end
  end
  return palette.gold
end

---Picks out numbers and keywords, in any language.
---@param text string
---@return table coloured text for love.graphics
function format.highlight(text)
  local keywords = find_keywords(text)
  local spans, coloured, done = { unpack(keywords) }, {}, 0
  for first, number in text:gmatch("()(" .. NUMBER .. ")") do
    local last = first + #number:gsub("[.,e]+$", "") - 1
    spans[#spans + 1] = { first, last, colour_beside(keywords, first, last) }
  end
  table.sort(spans, function(a, b) return a[1] < b[1] end)
  local function add(colour, last)
    if last <= done then return end
    coloured[#coloured + 1] = colour
    coloured[#coloured + 1], done = text:sub(done + 1, last), last
  end
  for _, span in ipairs(spans) do
    add(palette.cream, span[1] - 1)
    add(span[3], span[2])
  end
  add(palette.cream, #text)
  return coloured
end

return format
