local modifiers = require "rules.modifiers"
local round = require "rules.round"
local run = require "rules.run"

--- The jokers and consumables that the player owns: their worth, and using, selling and moving them.
local items = {}

local REORDERABLE = { "hand", "jokers", "consumables" }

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

--- Reads { card = id, position = n } from the window, or { name, n } from text play.
local function read_move(game, move)
  if type(move) ~= "table" then return nil end
  local wanted = tostring(move.card or move[1]):lower()
  for _, zone in ipairs(REORDERABLE) do
    local card = game:zone(zone):find(function(item)
      return tostring(item.id) == wanted and move.card or item.key:lower() == wanted or item.name:lower() == wanted
    end)
    if card then return card, move.position or move[2] end
  end
end

---@param game hotdeck.Game
---@param move any
---@return boolean allowed
---@return string? reason
function items.can_reorder(game, _, move)
  local card, position = read_move(game, move)
  if not card then return false, "name a joker or a card in hand and its new place, as in: reorder KD 3" end
  return type(position) == "number" and position % 1 == 0 and position >= 1 and position <= #card.zone,
    "the position must be from 1 to " .. #card.zone
end

---@param game hotdeck.Game
---@param move table
function items.reorder(game, _, move)
  local card, position = read_move(game, move)
  if card then card:move_to(card.zone, position) end
end

return items
