-- Each applies together with all those of a lower level.

local function is_small_blind(_, event)
  return event.blind == 1
end

local function altering(alterant)
  return { alterants = { alterant } }
end

-- The two fates read opposite ends of one roll, so each has its full share and no joker has both.
local function grant_tenure(self, event)
  if event.card.keepable and event.roll * 100 < self.config.percent then event.card.fate = "tenured" end
end

local function fade(self, event)
  if not event.card.fate and (1 - event.roll) * 100 <= self.config.percent then event.card.fate = "fading" end
end

local function hire(self, event, game)
  if game:random("lease"):chance(self.config.percent, 100) then event.card.lease = "hired" end
end

return {
  stake { id = "tin", level = 1, colour = { 0.82, 0.84, 0.86 }, text = "The plain game" },
  stake {
    id = "copper", level = 2, colour = { 0.8, 0.45, 0.28 }, text = "The Small Blind pays ${dollars}",
    config = { dollars = 0 }, scripts = altering { value = "reward", set = "$dollars", when = is_small_blind },
  },
  stake {
    id = "jade", level = 3, colour = { 0.3, 0.7, 0.5 }, text = "Targets grow faster",
    config = { pace = 2 }, scripts = altering { value = "pace", at_least = "$pace" },
  },
  stake {
    id = "onyx", level = 4, colour = { 0.25, 0.25, 0.3 }, text = "{percent}% of Jokers on offer are Tenured",
    config = { percent = 30 }, scripts = { stocked = { filter_kind = "joker", grant_tenure } },
  },
  stake {
    id = "lapis", level = 5, colour = { 0.2, 0.4, 0.85 }, text = "-{fewer} discard each round",
    config = { fewer = 1 }, scripts = altering { value = "discards", add = "-$fewer" },
  },
  stake {
    id = "amethyst", level = 6, colour = { 0.6, 0.38, 0.82 }, text = "Targets grow faster still",
    config = { pace = 3 }, scripts = altering { value = "pace", at_least = "$pace" },
  },
  stake {
    id = "amber", level = 7, colour = { 0.95, 0.6, 0.15 }, text = "{percent}% of Jokers on offer are Fading",
    config = { percent = 30 }, scripts = { stocked = { filter_kind = "joker", fade } },
  },
  stake {
    id = "platinum", level = 8, colour = { 0.95, 0.92, 0.75 }, text = "{percent}% of Jokers on offer are Hired",
    config = { percent = 30 }, scripts = { stocked = { filter_kind = "joker", hire } },
  },
}
