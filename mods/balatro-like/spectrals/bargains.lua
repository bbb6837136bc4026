local run = require "rules.run"

local function has_a_plain_joker(_, game)
  return #run.plain_jokers(game) > 0
end

local function has_joker_room(self)
  return run.leaves_room_for(self, "joker")
end

local function working_jokers(game)
  return game:zone("jokers"):filter(function(joker) return not joker.inert end)
end

local function destroy_all_but(game, kept)
  for _, joker in ipairs(game:zone("jokers")) do
    if joker ~= kept then run.destroy(joker) end
  end
end

local function give_edition(self, game)
  local joker = game:random(self.key):pick(run.plain_jokers(game))
  run.alter(joker, { edition = self.config.edition })
  return joker
end

return {
  spectral {
    id = "ransom", text = "Creates a random rare Joker, and leaves you with ${left}", config = { left = 0 },
    usable = has_joker_room,
    scripts = {
      use = {
        { name = "create", kind = "joker", rarity = "rare" },
        { name = "earn", amount = function(self, _, game) return self.config.left - game.state.dollars end },
      },
    },
  },
  spectral {
    id = "possession", text = "Makes a random Joker a Ghost. -{current} hand size, which worsens with each Possession",
    config = { edition = "negative", shrink = 1 }, usable = has_a_plain_joker,
    measure = function(self, game)
      local before = (game.state.times_used.spectral or {})[self.key] or 0
      return self.config.shrink * (before + 1)
    end,
    scripts = {
      use = function(self, _, game)
        give_edition(self, game)
        game.state.hand_size_change = game.state.hand_size_change - self.current
      end,
    },
  },
  spectral {
    id = "changeling", text = "Copies a random Joker, and destroys all the others",
    usable = function(_, game) return #working_jokers(game) > 0 and game:value("joker_slots") > 1 end,
    scripts = {
      use = function(_, _, game)
        local joker = game:random("changeling"):pick(working_jokers(game))
        destroy_all_but(game, joker)
        if run.room_for(game, "joker") then run.copy(joker) end
      end,
    },
  },
  spectral {
    id = "coronation", text = "Makes a random Joker Rainbow, and destroys all the others",
    config = { edition = "polychrome" }, usable = has_a_plain_joker,
    scripts = { use = function(self, _, game) destroy_all_but(game, give_edition(self, game)) end },
  },
  spectral {
    id = "legend", text = "Creates a legendary Joker", chance = 0.003, found_in = { "tarot", "spectral" },
    usable = has_joker_room, scripts = { use = { { name = "create", kind = "joker", rarity = "legendary" } } },
  },
  spectral {
    id = "eclipse", text = "+{levels} level for every hand type", chance = 0.003, found_in = { "planet", "spectral" },
    config = { levels = 1 },
    scripts = {
      use = function(self, _, game)
        for _, type in ipairs(game:definitions("hand")) do run.level_up(game, type.id, self.config.levels) end
      end,
    },
  },
}
