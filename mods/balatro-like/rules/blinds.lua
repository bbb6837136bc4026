--- The three blinds of an ante: their targets, their rewards and which boss comes.
local blinds = {}

blinds.BOSS = 3

local ANTE_TARGETS = { 300, 800, 2000, 5000, 11000, 20000, 35000, 50000 }
local PLAIN = {
  { key = "small", name = "Small Blind", size = 1, reward = 3, colour = { 0.24, 0.55, 0.86 } },
  { key = "big", name = "Big Blind", size = 1.5, reward = 4, colour = { 0.93, 0.62, 0.2 } },
  { key = "boss", name = "Boss Blind", size = 2, reward = 5, colour = { 0.75, 0.25, 0.3 } }, -- if no boss can come
}

---@param game hotdeck.Game
---@return hotdeck.Object?
local function boss_of(game)
  return game:zone("blind"):top() or game:zone("next_boss"):top()
end

--- One of this ante's blinds: an object with a name, text, size, reward and colour.
---@param game hotdeck.Game
---@param position integer
---@return hotdeck.Object|table
function blinds.at(game, position)
  local boss = position == blinds.BOSS and boss_of(game)
  return boss and not boss.inert and boss or PLAIN[position]
end

---@param game hotdeck.Game
---@param position? integer the current blind by default
---@return number
function blinds.target(game, position)
  local state = game.state
  local base = ANTE_TARGETS[math.max(1, math.min(state.ante, #ANTE_TARGETS))]
  base = base * blinds.at(game, position or state.blind).size * game.options.ante_scaling
  return math.max(1, math.floor(game:value("target", nil, base)))
end

--- Chooses the ante's boss among the eligible ones that have been seen least.
---@param game hotdeck.Game
function blinds.draw_boss(game)
  local ante, seen = game.state.ante, game.state.bosses_seen
  local least, fewest = {}, math.huge
  for _, boss in ipairs(game:definitions("boss")) do
    local times = seen[boss.id] or 0
    if boss.first_ante <= ante and times <= fewest then
      if times < fewest then least, fewest = {}, times end
      least[#least + 1] = boss
    end
  end
  local boss = game:random("boss"):pick(least)
  if boss then
    seen[boss.id] = fewest + 1
    game:zone("next_boss"):spawn(boss)
  end
end

--- Brings the boss into play, if this is its round.
---@param game hotdeck.Game
function blinds.enter(game)
  if game.state.blind == blinds.BOSS then game:zone("next_boss"):deal(game:zone("blind"), 1) end
end

--- Moves on to the next blind, and after a boss to the next ante.
---@param game hotdeck.Game
function blinds.advance(game)
  local state = game.state
  if state.blind < blinds.BOSS then
    state.blind = state.blind + 1
    return
  end
  for _, zone in ipairs { "blind", "next_boss" } do
    for _, boss in ipairs(game:zone(zone)) do boss:destroy() end
  end
  state.ante, state.blind = state.ante + 1, 1
  blinds.draw_boss(game)
end

return blinds
