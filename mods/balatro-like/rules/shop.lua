local hands = require "rules.hands"
local run = require "rules.run"

--- Stocking the shop, buying from it and rerolling it.
local shop = {}

local KIND_WEIGHTS = { { "joker", 20 }, { "tarot", 4 }, { "planet", 4 } }
local RARITY_WEIGHTS = { { "common", 70 }, { "uncommon", 25 }, { "rare", 5 } }
local REROLL_STEP = 1

--- Draws one of the weighted options that still has something to offer, and returns its offers.
local function draw_pool(random, weights, pool_of)
  local pools, total = {}, 0
  for i, option in ipairs(weights) do
    pools[i] = pool_of(option[1])
    if #pools[i] > 0 then total = total + option[2] end
  end
  local roll = random:float() * total
  for i, option in ipairs(weights) do
    if #pools[i] > 0 then roll = roll - option[2] end
    if roll < 0 then return pools[i] end
  end
  return {}
end

local function stockable(game, kind)
  local taken = {}
  for _, zone in ipairs { "jokers", "consumables", "shop" } do
    for _, item in ipairs(game:zone(zone)) do
      if item.kind == kind then taken[item.definition] = true end
    end
  end
  return game:definitions(kind):filter(function(definition)
    if taken[definition.id] or definition.rarity == "legendary" then return false end
    return kind ~= "planet" or hands.is_known(game, game:definition(definition.hand, "hand"))
  end)
end

local function draw_edition(game, random)
  local roll = random:float()
  for _, edition in ipairs(game:definitions("edition")) do
    roll = roll - edition.chance
    if roll < 0 then return edition.key end
  end
end

local function stock_one(game)
  local random = game:random("shop")
  local pool = draw_pool(random, KIND_WEIGHTS, function(kind) return stockable(game, kind) end)
  if #pool == 0 then return end
  local edition
  if pool[1].kind == "joker" then
    local jokers = pool
    pool = draw_pool(random, RARITY_WEIGHTS, function(rarity)
      return jokers:filter(function(joker) return joker.rarity == rarity end)
    end)
    edition = draw_edition(game, random)
  end
  game:zone("shop"):spawn(random:pick(pool), { edition = edition })
end

local function clear(game)
  for _, item in ipairs(game:zone("shop")) do item:destroy() end
end

local function restock(game)
  clear(game)
  for _ = 1, game:value("shop_slots") do stock_one(game) end
end

---@param game hotdeck.Game
function shop.open(game)
  game.phase, game.state.rerolls = "shop", 0
  restock(game)
end

---@param game hotdeck.Game
function shop.leave(game)
  clear(game)
  game.phase = "blinds"
end

local function home_of(game, item)
  return run.room_for(game, item.kind, item.slots)
end

---@param game hotdeck.Game
---@param item hotdeck.Object
---@return boolean
function shop.can_buy(game, _, item)
  return not item.inert and item.price <= game.state.dollars and home_of(game, item) ~= nil
end

---@param game hotdeck.Game
---@param item hotdeck.Object
function shop.buy(game, _, item)
  run.pay(game, -item.price)
  item:move_to(assert(home_of(game, item)))
  game:signal("bought", { card = item, source = item })
end

---@param game hotdeck.Game
---@return number
function shop.reroll_cost(game)
  return math.max(0, game:value("reroll_cost", nil, game.options.reroll_cost + game.state.rerolls * REROLL_STEP))
end

---@param game hotdeck.Game
---@return boolean
function shop.can_reroll(game)
  return shop.reroll_cost(game) <= math.max(0, game.state.dollars)
end

---@param game hotdeck.Game
function shop.reroll(game)
  run.pay(game, -shop.reroll_cost(game))
  game.state.rerolls = game.state.rerolls + 1
  restock(game)
  game:signal("rerolled")
end

return shop
