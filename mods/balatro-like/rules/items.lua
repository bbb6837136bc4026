local locale = require "hotdeck.locale"
local round = require "rules.round"
local run = require "rules.run"

--- Using and selling what the player owns.
local items = {}

--- A change of cards or jokers in mid-round may end it.
local function settle(game)
  if game.phase == "round" then round.go_on(game) end
end

--- Any joker that is face down can be offered, or the list would tell which are tenured.
---@param item hotdeck.Object
---@return boolean allowed
---@return string? reason
function items.can_sell(_, _, item)
  if item.tenured and item.face_up then return false, "A Tenured Joker cannot be sold" end
  return true
end

---@param game hotdeck.Game
---@param item hotdeck.Object
function items.sell(game, _, item)
  item:flip(true)
  if item.tenured then return run.note(item, "Not allowed") end
  run.pay(game, item.sell_value, item)
  game:signal("sold", { card = item, source = item })
  item:destroy()
  settle(game)
end

--- A consumable that aims at cards needs a hand to aim at.
---@param game hotdeck.Game
---@param item hotdeck.Object
---@return boolean allowed
---@return string? reason
function items.can_use(game, _, item)
  if item.inert then return false, "It is out of action" end
  if not item.consumable then return false, "It is not a consumable" end
  if item.targets > 0 and #game:zone("hand") < item.least_targets then return false, "It needs more cards in hand" end
  if item.usable and not item.usable(item, game) then return false, "It cannot be used now" end
  return true
end

--- Whether there is a slot for a joker or a consumable.
---@param game hotdeck.Game
---@param item hotdeck.Object
---@return boolean allowed
---@return string? reason
function items.can_keep(game, item)
  if item.inert then return false, "It is out of action" end
  if not run.room_for(game, item.kind, item.slots) then return false, "You have no free slot" end
  return true
end

local function aim(game, item)
  local least, most = item.least_targets, item.targets
  if most == 0 then return {} end
  local question = most == 1 and "{item}: choose a card" or least == most and "{item}: choose {most} cards"
    or "{item}: choose up to {most} cards"
  local text = locale.text(question, { item = item.name, most = most })
  local cards = game:pick(1, text, game:zone("hand"), math.min(least, most), most)
  for _, card in ipairs(cards) do run.reveal(card) end
  return cards
end

local function count_use(game, item)
  local times_used = game.state.times_used
  local of_kind = times_used[item.kind] or {}
  times_used[item.kind], of_kind[item.key] = of_kind, (of_kind[item.key] or 0) + 1
  if item.repeatable then game.state.last_used = { id = item.definition, kind = item.kind } end
end

--- Uses a consumable, wherever it is. Its slot is free by the time that it acts.
---@param game hotdeck.Game
---@param item hotdeck.Object
function items.use(game, _, item)
  item:move_to(game:zone("in_use"))
  item:execute_scripts(item, "use", { cards = aim(game, item) })
  count_use(game, item)
  item:destroy()
  game:signal("used", { card = item, source = item })
  settle(game)
end

--- Puts a voucher in force for the rest of the run.
---@param voucher hotdeck.Object
function items.redeem(voucher)
  voucher:move_to(voucher.game:zone("vouchers"))
  voucher:execute_scripts(voucher, "use", { cards = {} })
end

return items
