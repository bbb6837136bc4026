local pool = require "rules.pool"
local run = require "rules.run"

local EARN_IT = { use = { { name = "earn", amount = "$current" } } }

local function jokers_worth(self, game)
  local total = 0
  for _, joker in ipairs(game:zone("jokers")) do total = total + joker.sell_value end
  return math.min(total, self.config.most)
end

return {
  tarot {
    id = "miser", text = "Doubles your money, but adds at most ${most}", config = { most = 20 }, scripts = EARN_IT,
    measure = function(self, game) return math.max(0, math.min(game.state.dollars, self.config.most)) end,
  },
  tarot {
    id = "appraiser", text = "Earn what your Jokers would sell for, up to ${most} (now ${current})",
    config = { most = 50 }, measure = jokers_worth, scripts = EARN_IT,
  },
  tarot {
    id = "gambler", text = "{odds} in {one_in} chance to give a random Joker an edition", config = { one_in = 4 },
    usable = function(_, game) return #run.plain_jokers(game) > 0 end,
    scripts = {
      use = function(self, _, game)
        if not run.roll(game, "gambler", self.config.one_in) then return run.note(self, "No luck") end
        run.alter(game:random("gambler"):pick(run.plain_jokers(game)), { edition = pool.some_edition(game, "gambler") })
      end,
    },
  },
}
