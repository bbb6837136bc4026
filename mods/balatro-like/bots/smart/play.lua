local cards = require "rules.cards"
local shape = require "rules.shape"

--- How the smart bot plays a round: it makes the best plain hand, and discards towards a better one.
local play = {}

local MOST_CARDS = 5
local PLAIN_RULES = { flush_size = 5, straight_size = 5, straight_gap = 0 }
local GOOD_ENOUGH = { straight = true, flush = true, full_house = true, four_of_a_kind = true }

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

local function candidates(hand)
  local found = shape.of(hand, PLAIN_RULES)
  local first, second = found.groups[1], found.groups[2]
  return {
    high_card = take(first or hand, 1),
    pair = take(shape.sets(found, 2), 2),
    two_pair = shape.sets(found, 2, 2) and shape.both(take(first, 2), take(second, 2)),
    three_of_a_kind = take(shape.sets(found, 3), 3),
    straight = top_straight(found.straight),
    flush = take(found.flush, MOST_CARDS),
    full_house = shape.sets(found, 3, 2) and shape.both(take(first, 3), take(second, 2)),
    four_of_a_kind = take(shape.sets(found, 4), MOST_CARDS),
  }
end

local function best_hand(view)
  local formed = candidates(view:zone("hand"))
  local best, best_key, best_points = nil, nil, -1
  for _, type in ipairs(view.info.hands) do
    local chips = type.chips
    for _, card in ipairs(formed[type.key] or {}) do chips = chips + (card.debuffed and 0 or card.chips) end
    if formed[type.key] and chips * type.mult > best_points then
      best, best_key, best_points = formed[type.key], type.key, chips * type.mult
    end
  end
  return best, best_key, best_points
end

--- The longest suit, unless the made hand is the better start.
local function worth_keeping(hand, made)
  local longest = {}
  for _, suit in ipairs(cards.SUITS) do
    local suited = hand:filter(function(card) return (card.suit == suit or card.any_suit) and not card.debuffed end)
    if #suited > #longest then longest = suited end
  end
  return (#longest >= MOST_CARDS - 1 or #made < 3) and longest or made
end

--- Adds the lowest cards that are not to be kept, up to five in all.
local function with_spare_cards(picked, hand, ...)
  local kept, all = {}, { unpack(picked) }
  for _, list in ipairs { picked, ... } do
    for _, card in ipairs(list) do kept[card] = true end
  end
  for i = #hand, 1, -1 do
    if #all < MOST_CARDS and not kept[hand[i]] then all[#all + 1] = hand[i] end
  end
  return all
end

---@param view hotdeck.View
---@return string action
---@return hotdeck.Card[] cards
function play.choose(view)
  local hand, state = view:zone("hand"), view.state
  local made, key, points = best_hand(view)
  made = made or take(hand, 1)
  if not GOOD_ENOUGH[key] and points < view.info.target - state.score and view:can("discard") then
    local spare = with_spare_cards({}, hand, worth_keeping(hand, made))
    if #spare > 0 then return "discard", spare end
  end
  return "play", with_spare_cards(made, hand) -- playing spare cards draws new ones for free
end

return play
