local deck = require "rules.deck"
local huge = require "rules.huge"
local locale = require "hotdeck.locale"
local pool = require "rules.pool"
local run = require "rules.run"
local targets = require "rules.targets"

--- The three blinds of an ante: their targets and rewards, and the boss's coming and going.
local blinds = {}

blinds.BOSS = 3

local ANTES_TO_A_FINALE = 8
local PLAIN = { -- the last is used only if no boss can come
  { key = "small", name = locale.mark "Small Blind", size = 1, reward = 3, colour = { 0.24, 0.55, 0.86 } },
  { key = "big", name = locale.mark "Big Blind", size = 1.5, reward = 4, colour = { 0.93, 0.62, 0.2 } },
  { key = "boss", name = locale.mark "Boss Blind", size = 2, reward = 5, colour = { 0.75, 0.25, 0.3 } },
}

--- One of this ante's blinds: an object with a name, text, size, reward and colour.
---@param game hotdeck.Game
---@param position integer
---@return hotdeck.Object|table
function blinds.at(game, position)
  local boss = position == blinds.BOSS and (game:zone("blind"):top() or game:zone("next_boss"):top())
  return boss and not boss.inert and boss or PLAIN[position]
end

---@param game hotdeck.Game
---@param position? integer the current blind by default
---@return poker.Huge
function blinds.target(game, position)
  local state = game.state
  position = position or state.blind
  local size = blinds.at(game, position).size
  if state.boss_off then size = math.min(size, PLAIN[position].size) end
  local base = huge.times(targets.of_ante(state.ante, game:value("pace")), huge.times(size, game.options.ante_scaling))
  if type(base) ~= "number" then return huge.times(base, game:value("target", nil, 1)) end
  return math.max(1, math.floor(game:value("target", nil, base)))
end

---@param game hotdeck.Game
---@param position integer
---@return number
function blinds.reward(game, position)
  return game:value("reward", { blind = position }, blinds.at(game, position).reward)
end

--- Replaces the ante's boss.
---@param game hotdeck.Game
---@param definition? hotdeck.Object
function blinds.set_boss(game, definition)
  blinds.lift_boss(game)
  for _, boss in ipairs(game:zone("next_boss")) do boss:destroy() end
  if not definition then return end
  local boss = game:zone("next_boss"):spawn(definition)
  boss:execute_scripts(boss, "offered")
end

--- Chooses a new boss among the eligible ones that have been seen least.
---@param game hotdeck.Game
function blinds.draw_boss(game)
  local ante, seen = game.state.ante, game.state.bosses_seen
  local finale, present = ante > 0 and ante % ANTES_TO_A_FINALE == 0, game:zone("next_boss"):top()
  local least, fewest = {}, math.huge
  for _, boss in ipairs(game:definitions("boss")) do
    local times = seen[boss.id] or 0
    if boss.finale == finale and times <= fewest and pool.is_available(game, boss)
        and not (present and present.definition == boss.id) then
      if times < fewest then least, fewest = {}, times end
      least[#least + 1] = boss
    end
  end
  local boss = game:random("boss"):pick(least)
  if boss then seen[boss.id] = fewest + 1 end
  blinds.set_boss(game, boss)
end

--- Brings the boss into force, if this is its round.
---@param game hotdeck.Game
function blinds.enter(game)
  local state = game.state
  state.boss_off = state.blind == blinds.BOSS and game:value("boss_off") or nil
  if state.blind == blinds.BOSS and not state.boss_off then game:zone("next_boss"):deal(game:zone("blind"), 1) end
end

--- Takes the boss out of force, and undoes what it has done to the cards and the jokers.
---@param game hotdeck.Game
function blinds.lift_boss(game)
  if #game:zone("blind") == 0 then return end
  game:zone("next_boss"):take(game:zone("blind"))
  game.state.forced_card = nil
  for _, card in ipairs(game:zone("hand")) do card:flip(true) end
  for _, joker in ipairs(game:zone("jokers")) do
    joker:flip(true)
    if joker.off then joker.off = false end
  end
end

--- Switches the boss off for the rest of its round, with any hands, discards and cards that it took given back.
---@param game hotdeck.Game
---@return boolean switched false if no boss was in force
function blinds.disable_boss(game)
  local state, boss = game.state, game:zone("blind"):top()
  if not boss then return false end
  local hands, discards, hand_size = game:value("hands"), game:value("discards"), deck.hand_size(game)
  run.note(boss, "Switched off")
  blinds.lift_boss(game)
  state.boss_off = true
  state.hands = state.hands + math.max(0, math.floor(game:value("hands") - hands))
  state.discards = state.discards + math.max(0, math.floor(game:value("discards") - discards))
  local hand, owed = game:zone("hand"), deck.hand_size(game) - hand_size
  if #hand > 0 and owed > 0 then game:zone("deck"):deal(hand, owed) end
  return true
end

return blinds
