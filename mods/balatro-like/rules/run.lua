--- What any script may do to the run.
local run = {}

--- Whom the view should show doing something: the running joker or, for a modifier, its card.
---@param game hotdeck.Game
---@param card? hotdeck.Object
---@return hotdeck.Object?
function run.actor(game, card)
  local actor = game:actor()
  return actor and actor.zone and actor or card
end

--- Gives the player money, or takes it if the amount is negative.
---@param game hotdeck.Game
---@param amount number
---@param card? hotdeck.Object who pays; the running joker by default
function run.pay(game, amount, card)
  local dollars = game.state.dollars + amount
  game.state.dollars = dollars
  game:emit("paid", {
    card = card or run.actor(game), amount = amount, dollars = dollars,
    text = (amount < 0 and "-$" or "+$") .. math.abs(amount),
  })
end

--- Shows a few words on a card. A joker that is being copied stays quiet, as it does not change.
---@param card hotdeck.Object
---@param text string
function run.note(card, text)
  if not card.borrowed then card.game:emit("note", { card = card, text = text }) end
end

--- Rolls a chance that is listed as 1 in `one_in`. Each purpose has a stream of its own.
---@param game hotdeck.Game
---@param purpose string
---@param one_in number
---@return boolean
function run.roll(game, purpose, one_in)
  return game:random(purpose):chance(game:value("odds"), one_in)
end

---@param game hotdeck.Game
---@param hand string the id of a hand type
---@param levels? integer 1 by default
function run.level_up(game, hand, levels)
  local type = assert(game:definition(hand, "hand"))
  local level = math.max(1, (game.state.levels[type.key] or 1) + (levels or 1))
  game.state.levels[type.key] = level
  game:emit("levelled", { hand = type.name, level = level, text = type.name .. " is now level " .. level })
end

--- The zone where an item of this kind is kept, if that has room for one more.
---@param game hotdeck.Game
---@param kind string
---@param extra_slots? integer what the item would add itself
---@return hotdeck.Zone?
function run.room_for(game, kind, extra_slots)
  local zone = game:zone(kind == "joker" and "jokers" or "consumables")
  local slots = game:value(kind == "joker" and "joker_slots" or "consumable_slots")
  if #zone < slots + (extra_slots or 0) then return zone end
end

--- Gives the player a new joker or consumable, if there is one to give and room for it.
---@param game hotdeck.Game
---@param definition? hotdeck.Object
---@return hotdeck.Object?
function run.create(game, definition)
  if not definition then return nil end
  local zone = run.room_for(game, definition.kind)
  return zone and zone:spawn(definition)
end

return run
