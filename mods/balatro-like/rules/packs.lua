local deck = require "rules.deck"
local items = require "rules.items"
local pool = require "rules.pool"
local run = require "rules.run"

--- Opening a pack, and taking from it.
local packs = {}

local DEALS_A_HAND = { tarot = true, spectral = true }

local function draw_card(game, holds, position)
  if holds == "card" then return pool.card(game, "pack", true) end
  local event = game:signal("pack_filling", { holds = holds, kind = holds, position = position })
  return event.id and game:definition(event.id, event.kind) or pool.rare_find(game, holds)
    or pool.draw(game, event.kind, "pack")
end

--- Leaves the present phase until the pack is done with.
---@param game hotdeck.Game
---@param pack hotdeck.Object a pack, or its definition
function packs.open(game, pack)
  game.state.pack = {
    name = pack.name, key = pack.key, definition = pack.definition, holds = pack.holds, picks = pack.picks,
    back_to = game.phase,
  }
  game.phase = "pack"
  for position = 1, pack.shows do
    local card = draw_card(game, pack.holds, position)
    if card then pool.show(game, "pack", card) end
  end
  if DEALS_A_HAND[pack.holds] then
    game:zone("deck"):shuffle(game:random("pack_hand"))
    game:zone("deck"):deal(game:zone("hand"), deck.hand_size(game))
    deck.sort(game)
  end
  game:signal("pack_opened", { holds = pack.holds })
end

--- Opens the next of the packs that the player has been awarded.
---@param game hotdeck.Game
function packs.open_due(game)
  local due = game.state.packs_due
  while #due > 0 do
    local pack = game:definition(table.remove(due, 1), "pack")
    if pack and not pack.inert then return packs.open(game, pack) end
  end
end

local function close(game)
  for _, card in ipairs(game:zone("pack")) do card:destroy() end
  deck.gather(game)
  game.phase, game.state.pack = game.state.pack.back_to, nil
  packs.open_due(game)
end

---@param game hotdeck.Game
---@param card hotdeck.Object
---@return boolean allowed
---@return string? reason
function packs.can_take(game, seat, card)
  if card.consumable then return items.can_use(game, seat, card) end
  if card.kind == "card" then return true end
  return items.can_keep(game, card)
end

--- A consumable is used at once.
---@param game hotdeck.Game
---@param card hotdeck.Object
function packs.take(game, seat, card)
  if card.consumable then
    items.use(game, seat, card)
  elseif card.kind == "card" then
    run.adopt_card(card)
  else
    card:move_to(assert(run.room_for(game, card.kind, card.slots)))
  end
  local pack = game.state.pack
  pack.picks = pack.picks - 1
  if pack.picks <= 0 or #game:zone("pack") == 0 then close(game) end
end

---@param game hotdeck.Game
function packs.skip(game)
  game:signal("pack_skipped")
  close(game)
end

return packs
