--- The combinations in force, arranged for quick look-up.
--- A rulebook follows from the files alone, so keeping one remembers nothing of a match, and a reload drops it.
local cards = require "rules.cards"

local rulebook = { LARGEST_HAND = 20 }

local FIELDS = {
  "key", "name", "width", "shortest", "longest", "lowest", "highest", "wings", "wing_width", "power", "doubles",
}

--- A combination with its defaults filled in, and its ranks as numbers.
---@class doudizhu.Form
---@field key string
---@field name string
---@field width integer
---@field shortest integer
---@field longest integer
---@field lowest integer
---@field highest integer
---@field wings integer
---@field wing_width integer
---@field power integer
---@field doubles boolean
---@field link integer cards for each rank of the core, wings included
---@field cores table<integer, table<integer, doudizhu.Core>> by length, and then by first rank
---@field places table<integer, doudizhu.Place[]> by length, and then by `from`
---@field stronger doudizhu.Form[] those of more power

--- A play less its wings.
---@class doudizhu.Core
---@field form doudizhu.Form
---@field first integer its lowest rank, by which plays are compared
---@field last integer
---@field length integer
---@field wings integer how many it takes
---@field size integer cards in the whole play
---@field ranks string
---@field candidates table<integer, doudizhu.Place[]> replies to it, by a hand's shape: see rules/plays.lua

--- Where a core may lie in a hand: from one position to another in the list of its ranks of that width.
---@class doudizhu.Place
---@field width integer
---@field from integer
---@field to integer
---@field cores table<integer, doudizhu.Core> by first rank

---@class doudizhu.Rulebook
---@field forms doudizhu.Form[] in the order in which they claim cards that fit several
---@field readings table<string, doudizhu.Reading> the legal plays that have been met so far
---@field candidates table<integer, doudizhu.Place[]> leads, by a hand's shape

local kept = {}

---@param combination table a definition, or what `rulebook.combinations` makes of one
---@return doudizhu.Form
function rulebook.form(combination)
  local form = { cores = {}, places = {}, stronger = {} }
  for _, field in ipairs(FIELDS) do form[field] = combination[field] end
  form.longest = form.longest or form.shortest
  form.lowest = cards.rank_of[form.lowest]
  form.highest = cards.rank_of[form.highest] or form.longest > 1 and cards.ACE or cards.BIG_JOKER
  form.link = form.width + form.wings * form.wing_width
  return form
end

local function add_length(form, length)
  local cores, places = {}, {}
  for first = form.lowest, form.highest - length + 1 do
    local last = first + length - 1
    cores[first] = {
      form = form, first = first, last = last, length = length, wings = length * form.wings, size = length * form.link,
      ranks = cards.RANKS:sub(first, last):gsub(".", ("%0"):rep(form.width)), candidates = {},
    }
  end
  for from = 1, cards.BIG_JOKER - length + 1 do
    places[from] = { width = form.width, from = from, to = from + length - 1, cores = cores }
  end
  form.cores[length], form.places[length] = cores, places
end

local function claims_first(a, b)
  if a.power ~= b.power then return a.power > b.power end
  if a.wings ~= b.wings then return a.wings < b.wings end
  return a.key < b.key
end

---@param combinations doudizhu.Combination[]
---@return doudizhu.Rulebook
function rulebook.new(combinations)
  local forms = {}
  for i, combination in ipairs(combinations) do forms[i] = rulebook.form(combination) end
  table.sort(forms, claims_first)
  for _, form in ipairs(forms) do
    form.longest = math.min(form.longest, math.floor(rulebook.LARGEST_HAND / form.link))
    for length = form.shortest, form.longest do add_length(form, length) end
    for _, other in ipairs(forms) do
      if other.power > form.power then table.insert(form.stronger, other) end
    end
  end
  return { forms = forms, readings = {}, candidates = {} }
end

--- The game's combinations as plain data, less those that a house rule has banned.
---@param game hotdeck.Game
---@return doudizhu.Combination[]
function rulebook.combinations(game)
  local listed = {}
  for _, definition in ipairs(game:definitions("combination")) do
    local combination = {}
    for _, field in ipairs(FIELDS) do combination[field] = definition[field] end
    if not definition.banned then listed[#listed + 1] = combination end
  end
  return listed
end

local function keep(combinations)
  kept[1] = rulebook.new(combinations)
  return kept[1]
end

---@param game hotdeck.Game
---@return doudizhu.Rulebook
function rulebook.of(game)
  return kept[1] or keep(rulebook.combinations(game))
end

--- The same for a bot, which has only its queries.
---@param me table
---@return doudizhu.Rulebook
function rulebook.asked_by(me)
  return kept[1] or keep(me:query("combinations"))
end

return rulebook
