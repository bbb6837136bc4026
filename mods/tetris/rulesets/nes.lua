local for_lines = require("rules.guideline").for_lines

local FRAMES_A_ROW = { [0] = 48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3 }
local ROLLED = { "T", "J", "Z", "O", "S", "L", "I" }
local CODES = { T = 2, J = 7, Z = 8, O = 10, S = 11, L = 14, I = 18 }
local PALE, BLUE, RED = { 0.85, 0.9, 1 }, { 0.2, 0.4, 1 }, { 0.95, 0.3, 0.2 }

return ruleset {
  name = "NES", order = 3,
  text = "The 8-bit game: no kicks, no hold, and a piece locks as it lands.",

  spawn = { 5, 21 }, block_out = false,
  pieces = {
    I = { color = PALE, shape = { "..../..../####/....", "..#./..#./..#./..#." }, spawn = { 4, 22 } },
    J = { color = BLUE, shape = ".../###/..#" },
    L = { color = RED, shape = ".../###/#.." },
    O = { color = PALE, shape = "##/##", spawn = { 5, 20 } },
    S = { color = BLUE, shape = { ".../.##/##.", ".#./.##/..#" } },
    Z = { color = RED, shape = { ".../##./.##", "..#/.##/.#." } },
    T = { color = PALE, shape = ".../###/.#." },
  },

  randomizer = function(random, kinds, history)
    local rolled = { unpack(ROLLED) }
    for _, kind in ipairs(kinds) do
      if not CODES[kind] then rolled[#rolled + 1] = kind end -- a piece that an edit or an heir has added
    end
    local previous, kind = history:sub(-1), rolled[1 + random:integer(0, #rolled)]
    if kind and kind ~= previous then return { kind } end
    return { rolled[1 + (random:integer(0, #rolled) + (CODES[previous] or 0)) % #rolled] }
  end,
  previews = 1, das = 16, arr = 6,
  lock = "none", soft_drop = 1 / 2,
  delay = function(lock)
    local entry = math.min(18, 10 + 2 * math.floor((lock.row + 1) / 4))
    return lock.lines > 0 and entry + 17 + -lock.frames % 4 or entry -- a clear keeps in step with every fourth frame
  end,

  gravity = function(level) return 1 / (FRAMES_A_ROW[level] or level < 29 and 2 or 1) end,
  next_level = function(lock)
    local start = lock.start_level
    local first_rise = math.min(10 * start + 10, math.max(100, 10 * start - 50))
    return start + math.max(0, math.floor((lock.total_lines - first_rise) / 10) + 1)
  end,
  first_level = 0, last_level = 19, goal = { lines = 150 },

  score = function(lock, points) return for_lines(points.plain, lock.lines) * (lock.new_level + 1) end,
  points = { plain = { 0, 40, 100, 300, 1200 }, soft_drop = 1 },
}
