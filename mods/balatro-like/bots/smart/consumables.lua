local suits = require "bots.smart.suits"

--- Which consumables the smart bot wants, and what it aims them at.
local consumables = {}

-- Roughly in dollars.
local PLANETS = { flush = 12, full_house = 2, two_pair = 1.5 }
local ENHANCEMENTS = { mult = 4, lucky = 3.5, bonus = 3.5, glass = 3.5, wild = 3, steel = 2.5, gold = 2 }
local OTHERS = {
  reaper = 5, stargazer = 4, dealer = 4.5, impresario = 6, gambler = 3, chronicler = 3, forger = 4, herald = 0.5,
  legend = 30, eclipse = 15, obol = 4, knell = 4, wisp = 8, nightmare = 3, glamour = 5, doppelganger = 4, pyre = 12,
}
local DYE = 7

--- What it would gain by using a card.
---@param me hotdeck.Adviser
---@param card hotdeck.Card
---@return number
function consumables.worth(me, card)
  if card.inert or not card.consumable then return 0 end
  if card.kind == "planet" then return PLANETS[card.hand] or 0.5 end
  if card.key == "miser" or card.key == "appraiser" then return card.current end
  if card.key == "chronicler" and card.current == "Marina" then return PLANETS.flush end
  local suit = (card.config or {}).suit
  if suit then
    local owned = suits.owned(me)
    return owned[suit] >= owned[suits.favourite(me)] - 1 and DYE or 0
  end
  return ENHANCEMENTS[card.enhancement] or OTHERS[card.key] or 0
end

--- One that it holds, and can put to use now.
---@param view hotdeck.View
---@param me hotdeck.Adviser
---@return hotdeck.Card?
function consumables.worth_using(view, me)
  for _, card in ipairs(view:zone("consumables")) do
    local ready = card.targets == 0 or view.phase == "round"
    if ready and consumables.worth(me, card) > 0 and view:can("use", card) then
      me.memory.plan, me.memory.judged_in = nil, nil
      return card
    end
  end
end

local function sorted_by(hand, merit)
  local sorted = { unpack(hand) }
  table.sort(sorted, function(a, b) return merit(a) > merit(b) end)
  return sorted
end

local function aim(me, source, hand, pick)
  local dye = (source.config or {}).suit
  local favourite = dye or suits.favourite(me)
  local function keeping(card)
    if card.hidden then return 0 end
    return (card.suit == favourite and 20 or 0) + card.rank + (card.enhancement and 8 or 0)
  end
  local function losing(card) return -keeping(card) end
  local function dyeing(card) return card.suit == dye and -1 or keeping(card) end
  local function improving(card) return keeping(card) - (card.enhancement and source.enhancement and 40 or 0) end
  local function holding(card) return card.hidden and 0 or -card.rank - (card.enhancement and 40 or 0) end

  if source.key == "forger" then
    for i = #hand, 2, -1 do
      if hand[i].suit == favourite then return { sorted_by({ unpack(hand, 1, i - 1) }, losing)[1], hand[i] } end
    end
  end
  local merit = dye and dyeing or source.key == "reaper" and losing
    or (source.enhancement == "steel" or source.enhancement == "gold" or source.seal == "blue") and holding or improving
  return { unpack(sorted_by(hand, merit), 1, math.min(#hand, pick.max)) }
end

--- Answers a prompt: a pick from the hand with some thought, and any other with its first answer.
---@param view hotdeck.View
---@param me hotdeck.Adviser
---@return hotdeck.Action action
---@return hotdeck.Card[]? cards
function consumables.answer(view, me)
  local action = view.actions[1]
  local pick = action.pick
  if not pick then return action end
  local among = pick.cards or view:zone(pick.zone)
  local picked = pick.zone == "hand" and aim(me, view:zone("in_use")[1] or {}, among, pick)
  suits.forget(me)
  return action, picked or { unpack(among, 1, pick.min) }
end

return consumables
