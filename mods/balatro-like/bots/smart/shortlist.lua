local cards = require "rules.cards"
local shape = require "rules.shape"

--- The hands that some cards can make, with a rough guess at the points of each.
local shortlist = {}

local MOST_CARDS = 5
local USUAL_CARD_CHIPS = 38
local JOKERS_CHIPS, JOKERS_MULT = 20, 4 -- any hand gains these, so weak ones are closer than they look

--- A guess at what a hand type scores.
---@param type? { chips: number, mult: number }
---@param card_chips? number
---@return number
function shortlist.points(type, card_chips)
  return type and (type.chips + (card_chips or USUAL_CARD_CHIPS) + JOKERS_CHIPS) * (type.mult + JOKERS_MULT) or 0
end

--- The cards that count as each suit, in the order of the hand.
---@param hand hotdeck.Card[]
---@param rules poker.ShapeRules
---@return table<string, hotdeck.Card[]>
function shortlist.by_suit(hand, rules)
  local by_suit = { spades = {}, hearts = {}, clubs = {}, diamonds = {} }
  local function add(suit, card) by_suit[suit][#by_suit[suit] + 1] = card end
  for _, card in ipairs(hand) do
    if card.any_suit and not card.debuffed then
      for _, suit in ipairs(cards.SUITS) do add(suit, card) end
    elseif not card.rankless then
      add(card.suit, card)
      if rules.suits_merge then add(cards.TWIN_SUIT[card.suit], card) end
    end
  end
  return by_suit
end

local function take(list, count)
  return list and { unpack(list, 1, math.min(#list, count)) }
end

local function top_straight(run)
  if not run then return nil end
  local picked = {}
  for i = #run, 1, -1 do
    if #picked == 0 or picked[#picked].rank ~= run[i].rank then picked[#picked + 1] = run[i] end
  end
  return take(picked, MOST_CARDS)
end

local function formed_by(hand, rules)
  local found = shape.of(hand, rules)
  local first, second = found.groups[1], found.groups[2]
  return {
    high_card = take(first, 1),
    pair = take(shape.sets(found, 2), 2),
    two_pair = shape.sets(found, 2, 2) and shape.both(take(first, 2), take(second, 2)),
    three_of_a_kind = take(shape.sets(found, 3), 3),
    straight = top_straight(found.straight),
    flush = take(found.flush, MOST_CARDS),
    full_house = shape.sets(found, 3, 2) and shape.both(take(first, 3), take(second, 2)),
    four_of_a_kind = take(shape.sets(found, 4), MOST_CARDS),
  }
end

--- The best first.
---@param hand hotdeck.Card[]
---@param plan { rules: poker.ShapeRules, types: table<string, table>, barred: table<string, boolean> }
---@return { key: string, cards: hotdeck.Card[], points: number }[]
function shortlist.of(hand, plan)
  local likely = {}
  for key, formed in pairs(formed_by(hand, plan.rules)) do
    local chips = 0
    for _, card in ipairs(formed) do chips = chips + (card.debuffed and 0 or card.chips) end
    local points = plan.barred[key] and 0 or shortlist.points(plan.types[key], chips)
    if points > 0 then likely[#likely + 1] = { key = key, cards = formed, points = points } end
  end
  table.sort(likely, function(a, b) return a.points > b.points end)
  return likely
end

return shortlist
