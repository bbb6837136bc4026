local consumables = require "bots.smart.consumables"
local huge = require "rules.huge"
local judge = require "bots.smart.judge"
local suits = require "bots.smart.suits"

--- How the smart bot spends: freely while it is too weak for what is coming, and otherwise only its interest.
local shop = {}

local SAVINGS = 25 -- what earns the most interest
local SAFE, STRUGGLING = 1.1, 0.7 -- a typical Flush's share of the next target
local WORTH_A_SLOT, WORTH_A_SWAP, WORTH_THE_SAVINGS = 1.12, 1.15, 1.35 -- how many times better a joker makes it
local DEAREST_REROLL = 7
local VOUCHERS = {
  spare_hand = 9, sleight = 9, spyglass = 10, long_sleeves = 8, wide_cuffs = 8, wicker_bin = 6, dust_cart = 5,
  extra_shelf = 7, back_room = 6, staff_rate = 8, trade_account = 7, guest_of_honour = 12, rummage = 4, ransack = 4,
}
local PACKS = { planet = 5, joker = 5.5, tarot = 3, spectral = 2, card = 0 }

--- The view's info takes time to work out, so it is read again only in a new shop or when it may have changed.
local function info_of(view, me)
  local memory = me.memory
  if memory.info_in ~= view.state.round then memory.info_in, memory.info = view.state.round, view.info end
  return memory.info
end

local function with(jokers, added, without)
  local changed = {}
  for _, joker in ipairs(jokers) do
    if joker ~= without then changed[#changed + 1] = joker end
  end
  changed[#changed + 1] = added
  return changed
end

--- The joker that it would miss least. That changes slowly, so it thinks again only after a purchase or a few rounds.
local function weakest(view, me, owned)
  local memory, round = me.memory, view.state.round
  local known = memory.weakest_until and round < memory.weakest_until and owned:find(memory.weakest)
  if known then return known end
  local found, highest = nil, -1
  for _, joker in ipairs(owned) do
    local left = not joker.tenured and joker.slots == 0 and judge.worth(view, me, with(owned, nil, joker))
    if left and left > highest then found, highest = joker, left end
  end
  memory.weakest, memory.weakest_until = found and found.id, round + 3
  return found
end

--- The joker on offer that helps most, how many times better it makes things, and any that must go for it.
local function best_joker(view, me, offered, dollars)
  local owned = view:zone("jokers")
  local best, most, sold = nil, 1, nil
  for _, joker in ipairs(offered) do
    if joker.kind == "joker" and not joker.inert then
      local full = #owned >= info_of(view, me).joker_slots + joker.slots
      local loser = full and weakest(view, me, owned) or nil
      local affordable = not dollars or joker.price <= dollars + (loser and loser.sell_value or 0)
      if affordable and (loser or not full) then
        local gain = judge.worth(view, me, with(owned, joker, loser)) / math.max(1, (judge.worth(view, me, owned)))
        local enough = loser and WORTH_A_SWAP or WORTH_A_SLOT
        if gain > most and gain >= enough then best, most, sold = joker, gain, loser end
      end
    end
  end
  return best, most, sold
end

local function get_joker(me, action, joker, sold)
  if joker.slots > 0 then me.memory.info_in = nil end
  if sold then return "sell", sold end
  me.memory.weakest_until = nil
  return action, joker
end

--- How much it means to keep. The boss is what it must be ready for.
local function reserve(view, me)
  local _, points = judge.worth(view, me, view:zone("jokers"))
  local info, state = info_of(view, me), view.state
  local blinds = info.blinds
  local target = math.max(huge.ratio(info.target, 1), huge.ratio(blinds[#blinds].target, 1) * 0.8)
  local strength = points / target
  if state.ante >= info.final_ante and state.blind == #blinds or strength < STRUGGLING then return 0 end
  return strength < SAFE and SAVINGS * 0.6 or SAVINGS
end

local function best_of(cards, worth_of)
  local best, most = nil, 0
  for _, card in ipairs(cards) do
    local worth = worth_of(card)
    if worth > most then best, most = card, worth end
  end
  return best
end

local function put_in_order(view, me)
  local owned = view:zone("jokers")
  me.memory.suit = suits.favourite(me, owned)
  for position, joker in ipairs(judge.in_order(owned)) do
    if owned[position] ~= joker then return "reorder", { card = joker.id, position = position } end
  end
  return "leave_shop"
end

local function buy_consumable(view, me, spare)
  local dollars = view.state.dollars
  local card = best_of(view:zone("shop"), function(item)
    local worth = consumables.worth(me, item)
    local price = item.price <= spare and item.price or item.price * 2.2 -- savings earn interest
    return item.price <= dollars and worth - price or 0
  end)
  if not card then return nil end
  me.memory.judged_in = card.kind ~= "planet" and me.memory.judged_in or nil
  return view:can("buy_and_use", card) or view:can("buy", card)
end

---@param view hotdeck.View
---@param me hotdeck.Adviser
---@return string|hotdeck.Action action
---@return any choice
function shop.choose(view, me)
  local dollars = view.state.dollars
  local spare = dollars - reserve(view, me)
  local joker, gain, sold = best_joker(view, me, view:zone("shop"), dollars)
  if joker and (gain >= WORTH_THE_SAVINGS or joker.price <= spare) then return get_joker(me, "buy", joker, sold) end
  local purchase = buy_consumable(view, me, spare)
  if purchase then return purchase end

  local function bargain(worth, price) return price <= math.max(0, spare) and worth > 0 and worth - price / 2 or 0 end
  local item = spare >= 8 and best_of(view:zone("shop_vouchers"), function(voucher)
    return bargain(VOUCHERS[voucher.key] or 0, voucher.price)
  end) or spare >= 0 and best_of(view:zone("shop_packs"), function(pack)
    return pack.inert and 0 or bargain(PACKS[pack.holds] * (pack.shows + pack.picks) / 4, pack.price)
  end)
  local cost = info_of(view, me).reroll_cost
  local rerolls = cost == 0 or cost <= DEAREST_REROLL and spare >= cost + 3 and dollars >= cost + 6
  if item and item.kind == "voucher" or not item and rerolls then me.memory.info_in = nil end
  if item then return "buy", item end
  if rerolls then return "reroll" end
  return put_in_order(view, me)
end

---@param view hotdeck.View
---@param me hotdeck.Adviser
---@return string action
---@return hotdeck.Card? card
function shop.choose_from_pack(view, me)
  local offered = view:zone("pack")
  local joker, _, sold = best_joker(view, me, offered)
  if joker then return get_joker(me, "take", joker, sold) end
  local card = best_of(offered, function(item) return view:can("take", item) and consumables.worth(me, item) or 0 end)
  if not card then return "skip_pack" end
  me.memory.judged_in = nil
  return "take", card
end

return shop
