require "rules.kinds"
require "rules.signals"
require "rules.tasks"
require "rules.laws"

local setup = require "rules.setup"

local function has_fallen(game, seat)
  return game:zone("hero", seat)[1]:tokens("doom") > 0
end

local function health_left(game, seat)
  local hero = game:zone("hero", seat)[1]
  return math.max(0, hero.health - hero:tokens("wound"))
end

return rules {
  seats = 2,
  options = { deck = { default = 24, integer = true, min = 5, max = 30 } },
  phases = { "duel", "over" },
  zones = { -- signals reach their listeners in this order
    { name = "board", per_seat = true, visible = "all" },
    { name = "hero", per_seat = true, visible = "all", state_exec = "board" },
    { name = "relics", per_seat = true, visible = "all", state_exec = "board" },
    { name = "weather", visible = "all", state_exec = "board" },
    { name = "hand", per_seat = true, visible = "owner", max = 9 },
    { name = "deck", per_seat = true },
    { name = "discard", per_seat = true, visible = "all" },
  },
  grids = { { name = "field", slots = 1, count = 5 } },
  counters = { { name = "mana", per_seat = true }, { name = "max_mana", per_seat = true, max = 10 } },
  tokens = { "wound", "guard", "frost", "charge", "doom", "fatigue" },

  setup = setup.deal,
  actions = require "rules.actions",
  queries = { standing = require "rules.standing" },
  metrics = {
    { name = "health", text = "Health left", per_seat = true, measure = health_left },
    { name = "deck", text = "Cards left to draw", per_seat = true, measure = function(game, seat)
      return #game:zone("deck", seat)
    end },
  },

  result = function(game)
    if game.phase ~= "over" then return nil end
    local first, second = has_fallen(game, 1), has_fallen(game, 2)
    if first and second then return { winners = {}, text = "Both heroes fall" } end
    return { winners = { first and 2 or 1 } }
  end,
}
