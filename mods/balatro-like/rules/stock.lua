local pool = require "rules.pool"

--- Fills the shop's shelves.
local stock = {}

local KINDS = { "joker", "tarot", "planet", "card", "spectral" }
stock.WEIGHTS = { joker = 20, tarot = 4, planet = 4, card = 0, spectral = 0 }

local function draw(game, kind, rarity)
  if kind == "card" then return pool.card(game, "shop", game:value("fancy_cards")) end
  return pool.draw(game, kind, "shop", rarity)
end

local function add_card(game)
  local sold_out = {}
  local function weight_of(kind)
    return sold_out[kind] and 0 or game:value("shop_weight", { kind = kind }, stock.WEIGHTS[kind])
  end
  for _ in ipairs(KINDS) do
    local kind = pool.weighted(game:random("shop"), KINDS, weight_of)
    if not kind then return end
    local event = game:signal("stocking", { kind = kind, free = false })
    local drawn = draw(game, event.kind, event.rarity)
    if drawn then
      local card = pool.show(game, "shop", drawn)
      if event.free then card.free = true end
      return
    end
    sold_out[kind] = true
  end
end

---@param game hotdeck.Game
---@param count number
function stock.add_cards(game, count)
  for _ = 1, count do add_card(game) end
end

--- The first shop of a run always has the cheapest pack of jokers.
---@param game hotdeck.Game
function stock.add_packs(game)
  local all = game:definitions("pack"):filter(function(pack) return pool.is_available(game, pack) end)
  local promised
  for _, pack in ipairs(game.state.totals.shops == 1 and all or {}) do
    if pack.holds == "joker" and (not promised or pack.cost < promised.cost) then promised = pack end
  end
  for slot = 1, game:value("pack_slots") do
    local pack = slot == 1 and promised or pool.weighted(game:random("packs"), all, function(p) return p.weight end)
    if pack then game:zone("shop_packs"):spawn(pack) end
  end
end

--- Puts the ante's voucher on sale, unless the player has it already.
---@param game hotdeck.Game
function stock.add_voucher(game)
  local voucher = game.state.voucher and game:definition(game.state.voucher, "voucher")
  if not voucher or voucher.inert or game:zone("vouchers"):find(voucher.id) then return end
  game:zone("shop_vouchers"):spawn(voucher)
end

--- Puts one more voucher on sale, in this shop only.
---@param game hotdeck.Game
function stock.add_extra_voucher(game)
  local voucher = pool.draw(game, "voucher", "extra_vouchers")
  if voucher then game:zone("shop_vouchers"):spawn(voucher) end
end

---@param game hotdeck.Game
---@param ... string zones
function stock.clear(game, ...)
  for _, zone in ipairs { ... } do
    for _, item in ipairs(game:zone(zone)) do item:destroy() end
  end
end

return stock
