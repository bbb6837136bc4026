local locale = require "hotdeck.locale"

--- What any script may do to the run.
local run = {}

local FINEST_STEP = 1e6 -- so that ten steps of 0.1 make 1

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

--- Shows a few words on a card. One that is face down stays quiet, as does a joker that is being copied.
---@param card hotdeck.Object
---@param phrase string as the locale files have it
---@param values? table<string, string|number|hotdeck.Card> for each {name} in it
function run.note(card, phrase, values)
  local game = card.game
  if card.borrowed or not (game.watched and card.face_up) then return end
  game:emit("note", { card = card, phrase = phrase, values = values, text = locale.text(phrase, values) })
end

--- Adds to a number of a card's state, and shows that.
---@param card hotdeck.Object
---@param key string
---@param by number
function run.grow(card, key, by)
  local before = card.state[key]
  if type(before) ~= "number" then error(("it has no number %q in its state to grow"):format(key), 0) end
  card.state[key] = math.floor((before + by) * FINEST_STEP + 0.5) / FINEST_STEP
  if by ~= 0 then run.note(card, "Now {amount}", { amount = card.state[key] }) end
end

--- Puts a number of a card's state back, and shows that if it had changed.
---@param card hotdeck.Object
---@param key string
---@param to number
function run.reset(card, key, to)
  if card.state[key] == to then return end
  card.state[key] = to
  run.note(card, "Reset")
end

--- Adds to what a joker or a consumable sells for.
---@param item hotdeck.Object
---@param dollars number
function run.appreciate(item, dollars)
  item.sell_bonus = item.sell_bonus + dollars
  run.note(item, "Worth more")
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
  local type = game:definition(hand, "hand")
  if not type then return end -- its add-on is gone
  local before = game.state.levels[type.key] or 1
  local level = math.max(1, before + (levels or 1))
  if level == before then return end
  game.state.levels[type.key] = level
  local text = type.name .. " is now level " .. level
  game:emit("levelled", { hand = type.name, key = type.key, level = level, text = text })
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

--- Whether there will be room for an item of a kind once a consumable has been used.
---@param consumable hotdeck.Object
---@param kind string
---@return boolean
function run.leaves_room_for(consumable, kind)
  local frees_a_slot = kind ~= "joker" and consumable.zone and consumable.zone.name == "consumables"
  return run.room_for(consumable.game, kind, frees_a_slot and 1 - consumable.slots or 0) ~= nil
end

--- The player's jokers, less one.
---@param joker hotdeck.Object
---@param game hotdeck.Game
---@return hotdeck.List
function run.other_jokers(joker, game)
  return game:zone("jokers"):filter(function(other) return other ~= joker end)
end

--- The player's jokers that have no edition.
---@param game hotdeck.Game
---@return hotdeck.List
function run.plain_jokers(game)
  return game:zone("jokers"):filter(function(joker) return not joker.edition end)
end

--- Turns a card of the hand face up before it changes or goes, which the list of the deck would show anyway.
---@param card hotdeck.Object
function run.reveal(card)
  if not card.face_up and card.zone and card.zone.name == "hand" then card:flip(true) end
end

--- Sets properties of a playing card or a joker, and shows the change.
---@param card hotdeck.Object
---@param properties table
function run.alter(card, properties)
  run.reveal(card)
  for key, value in pairs(properties) do card[key] = value end
  if not card.game.watched then return end
  card.game:emit("altered", { card = card, text = card.face_up and "now " .. card.label or "changed" })
end

--- Gives the player a new joker or consumable, if there is one to give and room for it.
---@param game hotdeck.Game
---@param definition? hotdeck.Object
---@param properties? table such as its edition
---@return hotdeck.Object?
function run.create(game, definition, properties)
  if not definition then return nil end
  local edition = properties and properties.edition and game:definition(properties.edition, "edition")
  local zone = run.room_for(game, definition.kind, edition and edition.slots)
  return zone and zone:spawn(definition, properties)
end

--- Gives the player a copy of a joker or consumable, with its state, whether or not there is room.
--- An edition that would add a slot is not copied.
---@param item hotdeck.Object
---@return hotdeck.Object?
function run.copy(item)
  if item.inert then return nil end
  local edition = item.slots == 0 and item.edition or nil
  return item.zone:spawn(item, {
    state = item.state, edition = edition, sell_bonus = item.sell_bonus, fate = item.fate, lease = item.lease,
    age = item.age,
  })
end

--- Makes a playing card that exists already part of the deck.
---@param card hotdeck.Object
---@param zone? "hand"|"deck" the deck by default, where it takes a random place
function run.adopt_card(card, zone)
  local game = card.game
  local to = game:zone(zone or "deck")
  card:move_to(to, zone ~= "hand" and game:random("new_card"):integer(#to + 1) or nil)
  game:signal("card_added", { card = card, source = card })
end

--- Adds a new playing card to the deck.
---@param game hotdeck.Game
---@param properties table its rank and suit, and any modifiers
---@param zone? "hand"|"deck"
---@return hotdeck.Object
function run.add_card(game, properties, zone)
  properties.kind = "card"
  local card = game:zone("in_use"):spawn(properties) -- where the player sees it
  run.adopt_card(card, zone)
  return card
end

--- Destroys a playing card, a consumable or a joker, unless that is tenured.
---@param card hotdeck.Object
---@return boolean destroyed
function run.destroy(card)
  if card.destroyed or card.tenured or card.borrowed then return false end
  run.reveal(card)
  card.game:emit("removed", { card = card, text = "destroyed" })
  card:destroy()
  if card.kind == "card" then card.game:signal("card_removed", { card = card, source = card }) end
  return true
end

--- Removes a tag or a joker that has done its work, even a tenured one.
---@param card hotdeck.Object
function run.expire(card)
  run.note(card, "Used up")
  card:destroy()
end

--- Tells the jokers and the other tags of a tag that the player now has.
---@param tag hotdeck.Object
function run.adopt_tag(tag)
  tag:move_to(tag.game:zone("tags"))
  tag.game:signal("tag_gained", { tag = tag, source = tag })
end

---@param game hotdeck.Game
---@param definition hotdeck.Object
---@param state? table
function run.give_tag(game, definition, state)
  local tag = game:zone("blind_tags"):spawn(definition, { state = state })
  if not state then tag:execute_scripts(tag, "offered") end
  run.adopt_tag(tag)
end

--- Opens a pack for free, when the player next comes to the blinds or the shop, or is done with a pack.
---@param game hotdeck.Game
---@param id string
function run.award_pack(game, id)
  table.insert(game.state.packs_due, assert(game:definition(id, "pack")).id)
end

--- How often consumables of a kind have been used in this run, and how many different ones.
---@param game hotdeck.Game
---@param kind string
---@return integer times
---@return integer different
function run.times_used(game, kind)
  local times, different = 0, 0
  for _, count in pairs(game.state.times_used[kind] or {}) do times, different = times + count, different + 1 end
  return times, different
end

return run
