local modifiers = require "rules.modifiers"
local round = require "rules.round"
local run = require "rules.run"

--- The jokers and consumables that the player owns: their worth, and using, selling and moving them.
local items = {}

local REORDERABLE = { hand = true, jokers = true, consumables = true }

---@param item hotdeck.Object
---@param game hotdeck.Game
---@return integer
function items.price(item, game)
  local price = game:value("price", { card = item }, item.cost + item.surcharge)
  return math.max(1, math.ceil(price - 0.5)) -- a half rounds down
end

---@param item hotdeck.Object
---@return integer
function items.sell_value(item)
  return math.max(1, math.floor(item.price / 2))
end

---@param item hotdeck.Object
---@return string
function items.label(item)
  local for_sale = item.zone and item.zone.name == "shop"
  return modifiers.label(item, item.name) .. (for_sale and ", $" .. item.price or ", sells for $" .. item.sell_value)
end

---@param game hotdeck.Game
---@param item hotdeck.Object
function items.sell(game, _, item)
  run.pay(game, item.sell_value, item)
  game:signal("sold", { card = item, source = item })
  item:destroy()
end

--- A consumable that aims at cards needs a hand to aim at.
---@param game hotdeck.Game
---@param item hotdeck.Object
---@return boolean
function items.can_use(game, _, item)
  return not item.inert and ((item.targets or 0) == 0 or #game:zone("hand") > 0)
end

---@param game hotdeck.Game
---@param item hotdeck.Object
function items.use(game, _, item)
  item:execute_scripts(item, "use")
  item:destroy()
  game:signal("used", { card = item, source = item })
  if game.phase == "round" and #game:zone("hand") == 0 then round.go_on(game) end -- it may have destroyed them all
end

---@param game hotdeck.Game
---@param move any should be { card = id, position = n }
---@return boolean allowed
---@return string? reason
function items.can_reorder(game, _, move)
  local card = type(move) == "table" and game:object(move.card)
  if not (card and card.zone and REORDERABLE[card.zone.name]) then
    return false, "give the id of a joker or of a card in hand, as { card = id, position = n }"
  end
  local position = move.position
  return type(position) == "number" and position % 1 == 0 and position >= 1 and position <= #card.zone,
    "the position must be from 1 to " .. #card.zone
end

---@param game hotdeck.Game
---@param move { card: integer, position: integer }
function items.reorder(game, _, move)
  local card = assert(game:object(move.card))
  card:move_to(card.zone, move.position)
end

return items
