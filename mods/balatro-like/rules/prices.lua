local modifiers = require "rules.modifiers"

--- What things cost, and what they sell for.
local prices = {}

local FOR_SALE = { shop = true, shop_packs = true, shop_vouchers = true }

---@param item hotdeck.Object
---@return boolean
function prices.is_for_sale(item)
  local zone = item.zone
  return zone ~= nil and FOR_SALE[zone.name] == true
end

local function list_price(item, game)
  if (item.signing_fee or 0) > 0 then return item.signing_fee end
  local base = (item.cost + (item.surcharge or 0)) * (100 - game:value("discount")) / 100
  return math.max(1, math.ceil(game:value("price", { card = item }, base) - 0.5)) -- a half rounds down
end

---@param item hotdeck.Object
---@param game hotdeck.Game
---@return integer
function prices.price(item, game)
  if prices.is_for_sale(item) and (item.free or game:value("free", { card = item })) then return 0 end
  return list_price(item, game)
end

---@param item hotdeck.Object
---@param game hotdeck.Game
---@return integer
function prices.sell_value(item, game)
  return math.max(1, math.floor(list_price(item, game) / 2)) + item.sell_bonus
end

--- What is free can be had even in debt.
---@param game hotdeck.Game
---@param price number
---@return boolean
function prices.can_afford(game, price)
  return price <= 0 or price <= game.state.dollars + game:value("credit")
end

--- An item as text play lists it.
---@param item hotdeck.Object
---@return string
function prices.label(item)
  local label = modifiers.label(item, item.name) .. (item.debuffed and " (debuffed)" or "")
  if prices.is_for_sale(item) then return label .. ", $" .. item.price end
  local owned = item.zone and (item.zone.name == "jokers" or item.zone.name == "consumables")
  return owned and not item.tenured and label .. ", sells for $" .. item.sell_value or label
end

return prices
