local List = require "hotdeck.list"

local ROLLS = 4
local NEVER_FIRST = { O = true, S = true, Z = true }
local SPEEDS = { -- from a level on, 256ths of a row a frame
  { 0, 4 }, { 30, 6 }, { 35, 8 }, { 40, 10 }, { 50, 12 }, { 60, 16 }, { 70, 32 }, { 80, 48 }, { 90, 64 }, { 100, 80 },
  { 120, 96 }, { 140, 112 }, { 160, 128 }, { 170, 144 }, { 200, 4 }, { 220, 32 }, { 230, 64 }, { 233, 96 },
  { 236, 128 }, { 239, 160 }, { 243, 192 }, { 247, 224 }, { 251, 256 }, { 300, 512 }, { 330, 768 }, { 360, 1024 },
  { 400, 1280 }, { 420, 1024 }, { 450, 768 }, { 500, 5120 },
}

return ruleset {
  name = "ARS", order = 2,
  text = "The arcade game: small kicks, no hold, and full speed from level 500.",

  spawn = { 4, 21 }, initial_turn = true,
  pieces = {
    I = { color = { 0.95, 0.25, 0.3 }, shape = { "..../####/..../....", "..#./..#./..#./..#." } },
    J = { color = { 0.25, 0.4, 0.95 }, shape = { ".../###/..#", ".#./.#./##.", ".../#../###", ".##/.#./.#." } },
    L = { color = { 1, 0.6, 0.15 }, shape = { ".../###/#..", "##./.#./.#.", ".../..#/###", ".#./.#./.##" } },
    O = { color = { 1, 0.85, 0.2 }, shape = "##/##", spawn = { 5, 20 } },
    S = { color = { 0.9, 0.3, 0.85 }, shape = { ".../.##/##.", "#../##./.#." } },
    Z = { color = { 0.35, 0.85, 0.3 }, shape = { ".../##./.##", "..#/.##/.#." } },
    T = { color = { 0.2, 0.85, 0.95 }, shape = { ".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#." } },
  },
  kicks = { default = { any = { { 0, 0 }, { 1, 0 }, { -1, 0 } } }, I = { any = { { 0, 0 } } } },
  may_kick = function(kind, from, blocked_column)
    local is_three_wide = (kind == "J" or kind == "L" or kind == "T") and (from == "0" or from == "2")
    return not (is_three_wide and blocked_column == 2)
  end,

  randomizer = function(random, kinds, history)
    local openers = history == "" and List.new(kinds):filter(function(kind) return not NEVER_FIRST[kind] end)
    if openers and #openers > 0 then return { random:pick(openers) } end
    local recent, kind = ("ZZZZ" .. history):sub(-4), nil
    for _ = 1, ROLLS do
      kind = random:pick(kinds)
      if not recent:find(kind, 1, true) then break end
    end
    return { kind }
  end,
  previews = 1, das = 15, arr = 1,
  lock = "fall", lock_delay = 30, soft_drop = 1, soft_drop_locks = true,
  delay = function(lock) return lock.lines > 0 and 44 + 27 or 30 end,

  gravity = function(level)
    for i = #SPEEDS, 1, -1 do
      if level >= SPEEDS[i][1] then return SPEEDS[i][2] / 256 end
    end
  end,
  next_level = function(lock)
    local level = lock.level + lock.lines
    return (level % 100 == 99 or level == 998) and level or level + 1 -- only a line passes these
  end,
  first_level = 0, last_level = 500, max_level = 999, section = 100, goal = { level = 999 },

  score = function(lock)
    local combo = 1 + 2 * (lock.combo_lines - (lock.combo + 1)) -- each clear of the run has added 2 (lines - 1)
    return (math.ceil((lock.level + lock.lines) / 4) + lock.soft_rows) * lock.lines * combo * (lock.perfect and 4 or 1)
  end,
}
