local ante = require "rules.ante"
local items = require "rules.items"
local packs = require "rules.packs"
local prices = require "rules.prices"
local run = require "rules.run"
local stock = require "rules.stock"

--- A visit to the shop: buying, rerolling and leaving.
local shop = {}

local REROLL_STEP = 1

---@param game hotdeck.Game
function shop.open(game)
  local state = game.state
  game.phase, state.totals.shops = "shop", state.totals.shops + 1
  state.rerolls, state.free_rerolls_used, state.first_reroll_cost = 0, 0, nil
  stock.clear(game, "shop", "shop_packs", "shop_vouchers")
  stock.add_cards(game, game:value("shop_slots"))
  stock.add_packs(game)
  stock.add_voucher(game)
  game:signal("shop_opened")
end

--- Collects the payout, and goes in.
---@param game hotdeck.Game
function shop.cash_out(game)
  run.pay(game, game.state.payout.total)
  game.state.payout = nil
  ante.advance(game)
  shop.open(game)
  packs.open_due(game)
end

---@param game hotdeck.Game
function shop.leave(game)
  stock.clear(game, "shop", "shop_packs", "shop_vouchers")
  game:signal("shop_left")
  ante.show_blinds(game)
end

local function keep(game, item)
  item:move_to(assert(run.room_for(game, item.kind, item.slots)))
end

-- What becomes of a purchase that takes no slot.
local DELIVERY = {
  card = function(_, card) run.adopt_card(card) end,
  pack = function(game, pack)
    pack:destroy()
    packs.open(game, pack)
  end,
  voucher = function(game, voucher)
    local slots = game:value("shop_slots")
    items.redeem(voucher)
    stock.add_cards(game, game:value("shop_slots") - slots)
  end,
}

local function pay_for(game, item)
  if item.price > 0 then run.pay(game, -item.price) end
  if item.free then item.free = false end
end

---@param game hotdeck.Game
---@param item hotdeck.Object
---@return boolean allowed
---@return string? reason
function shop.can_buy(game, _, item)
  if item.inert then return false, "It is out of action" end
  if not prices.can_afford(game, item.price) then return false, "You cannot afford it" end
  if DELIVERY[item.kind] then return true end
  return items.can_keep(game, item)
end

---@param game hotdeck.Game
---@param item hotdeck.Object
function shop.buy(game, _, item)
  pay_for(game, item)
  local deliver = DELIVERY[item.kind] or keep
  deliver(game, item)
  game:signal("bought", { card = item, source = item })
end

---@param game hotdeck.Game
---@param item hotdeck.Object
---@return boolean allowed
---@return string? reason
function shop.can_buy_and_use(game, seat, item)
  local usable, why = items.can_use(game, seat, item)
  if not usable then return false, why end
  if not prices.can_afford(game, item.price) then return false, "You cannot afford it" end
  return true
end

---@param game hotdeck.Game
---@param item hotdeck.Object
function shop.buy_and_use(game, seat, item)
  pay_for(game, item)
  game:signal("bought", { card = item, source = item })
  items.use(game, seat, item)
end

local function has_free_reroll(game)
  return game.state.free_rerolls_used < game:value("free_rerolls")
end

---@param game hotdeck.Game
---@return number
function shop.reroll_cost(game)
  if has_free_reroll(game) then return 0 end
  local state = game.state
  local first = state.first_reroll_cost or game:value("reroll_cost", nil, game.options.reroll_cost)
  return math.max(0, first) + state.rerolls * REROLL_STEP
end

---@param game hotdeck.Game
---@return boolean
function shop.can_reroll(game)
  return prices.can_afford(game, shop.reroll_cost(game))
end

--- Replaces the cards, but not the packs or the voucher.
---@param game hotdeck.Game
function shop.reroll(game)
  local state, cost = game.state, shop.reroll_cost(game)
  local counter = has_free_reroll(game) and "free_rerolls_used" or "rerolls"
  if cost > 0 then run.pay(game, -cost) end
  state[counter] = state[counter] + 1
  stock.clear(game, "shop")
  stock.add_cards(game, game:value("shop_slots"))
  game:signal("rerolled")
end

return shop
