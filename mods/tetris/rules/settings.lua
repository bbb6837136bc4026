--- The keys that a ruleset sets and a mode may override, as a kind's fields. docs/tetris.md says what each means.
local MINUTE = 3600

return {
  goal = { type = "table", default = {} },
  randomizer = { type = "function", default = require("rules.randomizers").bag },
  previews = { type = "integer", default = 1, min = 0, max = 7 },
  holds = { type = "integer", default = 0, min = 0, max = 100 },
  ghost = { type = "boolean", default = false },
  hard_drop = { type = "boolean", default = false },
  das = { type = "integer", default = 10, min = 0, max = 60 },
  arr = { type = "integer", default = 2, min = 0, max = 60 },

  gravity = { type = "any" },
  soft_drop = { type = "any", default = 1 },
  delay = { type = "any", default = 0 },
  spawn_drop = { type = "boolean", default = false },
  initial_turn = { type = "boolean", default = false },

  lock = { type = { "move", "guideline", "fall", "none" }, default = "move" },
  lock_delay = { type = "integer", default = 30, min = 0, max = MINUTE },
  lock_budget = { type = "integer", default = 15, min = 0, max = 1000 },
  soft_drop_locks = { type = "boolean", default = false },
  block_out = { type = "boolean", default = true },
  lock_out = { type = "boolean", default = false },

  score = { type = "function" },
  spin = { type = "function", optional = true },
  difficult = { type = "function", optional = true },
  next_level = { type = "function", optional = true },
  max_level = { type = "integer", optional = true, min = 0 },
}
