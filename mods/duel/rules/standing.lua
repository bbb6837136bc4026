-- How well a seat stands, for bots. Any view may ask, so this reads only what both seats can see.

local WON = 1000
local CARD_IN_HAND, TRAP, GEAR, BODY, GUARD, MANA_LIMIT = 1.2, 3, 0.5, 1, 0.5, 1.5
local FROZEN = 0.5 -- the share of its attack that a frozen creature keeps

local function creature_worth(creature)
  local attack = creature.attack * (creature:tokens("frost") > 0 and FROZEN or 1)
  local health = creature.health - creature:tokens("wound")
  return BODY + attack + 0.7 * health + (creature:tokens("guard") > 0 and GUARD or 0)
end

local function worth(game, seat)
  local hero = game:zone("hero", seat)[1]
  local life = hero.health - hero:tokens("wound")
  if hero:tokens("doom") > 0 then return -WON end

  -- The last points of life count for more than the first.
  local total = 5 * math.sqrt(life) + CARD_IN_HAND * #game:zone("hand", seat)
    + MANA_LIMIT * game:counter("max_mana", seat)
  for _, card in ipairs(game:zone("board", seat)) do
    if card.grid then
      total = total + creature_worth(card)
    elseif not card.face_up then
      total = total + TRAP
    elseif card.host then
      total = total + GEAR
    end
  end
  return total
end

--- More is better for the seat, and 0 is even.
---@param game hotdeck.Game
---@param seat integer
---@return number
return function(game, seat)
  return worth(game, seat) - worth(game, 3 - seat)
end
