--- Reads what a player sends or types for a play: { "3s", "3h" }, "33344", 33344 or "10 j q k a".
local cards = require "rules.cards"
local locale = require "hotdeck.locale"

local choice = {}

local LONGEST = 200
local NOT_CARDS = locale.mark("Name cards by their ranks, 3456789TJQKA2BR, as in 33344")

local function word(value)
  if type(value) == "string" then return value end
  return type(value) == "number" and value % 1 == 0 and value < 2 ^ 53 and ("%.0f"):format(value) or "?"
end

local function text_of(sent)
  if type(sent) ~= "table" then return sent == nil and "" or word(sent) end
  local words = {}
  for i = 1, math.min(#sent, LONGEST) do words[i] = word(sent[i]) end
  return table.concat(words, " ")
end

---@param sent any
---@return boolean
function choice.is_pass(sent)
  return type(sent) == "string" and sent:lower() == "pass"
end

---@class doudizhu.Selection
---@field counts integer[] by rank
---@field named doudizhu.CardId[] those whose suit was given

---@param sent any
---@return doudizhu.Selection?
---@return string? refusal
function choice.read(sent)
  local text = text_of(sent)
  if #text > LONGEST then return nil, NOT_CARDS end
  local counts, named = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }, {}
  text = text:upper():gsub("10", "T"):gsub("[%s,]", "")
  if text == "" then return nil, locale.mark("Choose some cards to play") end
  for letter, suit in text:gmatch("(.)([SHCD*]?)") do
    local rank, id = cards.rank_of[letter], letter .. suit:lower()
    if not rank or suit ~= "" and not cards.by_id[id] then return nil, NOT_CARDS end
    if suit ~= "" then named[#named + 1] = id end
    counts[rank] = counts[rank] + 1
  end
  return { counts = counts, named = named }
end

return choice
