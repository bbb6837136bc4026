local guideline = require "rules.guideline"
local randomizers = require "rules.randomizers"

return ruleset {
  name = "SRS", order = 1,
  text = "The modern game: wall kicks, hold, five previews and T-spins.",

  spawn = { 4, 22 }, spawn_drop = true,
  pieces = {
    I = { color = { 0.2, 0.85, 0.95 }, shape = "..../####/..../...." },
    J = { color = { 0.25, 0.4, 0.95 }, shape = "#../###/..." },
    L = { color = { 1, 0.6, 0.15 }, shape = "..#/###/..." },
    O = { color = { 1, 0.85, 0.2 }, shape = "##/##", spawn = { 5, 22 } },
    S = { color = { 0.35, 0.85, 0.3 }, shape = ".##/##./..." },
    Z = { color = { 0.95, 0.25, 0.3 }, shape = "##./.##/..." },
    T = { color = { 0.7, 0.35, 0.9 }, shape = ".#./###/..." },
  },
  kicks = { -- { dx, dy }, with y upwards
    default = {
      ["0>R"] = { { 0, 0 }, { -1, 0 }, { -1, 1 }, { 0, -2 }, { -1, -2 } },
      ["2>R"] = { { 0, 0 }, { -1, 0 }, { -1, 1 }, { 0, -2 }, { -1, -2 } },
      ["R>0"] = { { 0, 0 }, { 1, 0 }, { 1, -1 }, { 0, 2 }, { 1, 2 } },
      ["R>2"] = { { 0, 0 }, { 1, 0 }, { 1, -1 }, { 0, 2 }, { 1, 2 } },
      ["0>L"] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, -2 }, { 1, -2 } },
      ["2>L"] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, -2 }, { 1, -2 } },
      ["L>0"] = { { 0, 0 }, { -1, 0 }, { -1, -1 }, { 0, 2 }, { -1, 2 } },
      ["L>2"] = { { 0, 0 }, { -1, 0 }, { -1, -1 }, { 0, 2 }, { -1, 2 } },
    },
    I = {
      ["0>R"] = { { 0, 0 }, { -2, 0 }, { 1, 0 }, { -2, -1 }, { 1, 2 } },
      ["L>2"] = { { 0, 0 }, { -2, 0 }, { 1, 0 }, { -2, -1 }, { 1, 2 } },
      ["R>0"] = { { 0, 0 }, { 2, 0 }, { -1, 0 }, { 2, 1 }, { -1, -2 } },
      ["2>L"] = { { 0, 0 }, { 2, 0 }, { -1, 0 }, { 2, 1 }, { -1, -2 } },
      ["R>2"] = { { 0, 0 }, { -1, 0 }, { 2, 0 }, { -1, 2 }, { 2, -1 } },
      ["0>L"] = { { 0, 0 }, { -1, 0 }, { 2, 0 }, { -1, 2 }, { 2, -1 } },
      ["2>R"] = { { 0, 0 }, { 1, 0 }, { -2, 0 }, { 1, -2 }, { -2, 1 } },
      ["L>0"] = { { 0, 0 }, { 1, 0 }, { -2, 0 }, { 1, -2 }, { -2, 1 } },
    },
    O = { { 0, 0 } },
  },

  randomizer = randomizers.bag, previews = 5, holds = 1, ghost = true, hard_drop = true, das = 10, arr = 2,
  lock = "move", lock_delay = 30, lock_budget = 15, lock_out = true,

  gravity = function(level)
    local steps = math.min(level, 20) - 1 -- it is at full speed by then
    return 1 / (60 * (0.8 - 0.007 * steps) ^ steps)
  end,
  soft_drop = function(gravity) return 20 * gravity end,
  next_level = function(lock) return lock.start_level + math.floor(lock.total_lines / 10) end,
  max_level = 15, goal = { lines = 150 },

  spin = guideline.t_spin, difficult = guideline.is_difficult, score = guideline.score,
  points = { -- each list is for 0, 1, 2 ... lines
    plain = { 0, 100, 300, 500, 800 }, mini = { 100, 200, 400 }, full = { 400, 800, 1200, 1600 },
    perfect = { 0, 800, 1200, 1800, 2000 }, back_to_back_perfect = 3200,
    back_to_back = 1.5, combo = 50, soft_drop = 1, hard_drop = 2,
  },
}
