local support = require "tests.support"
local test = require "hotdeck.test"

local DEALS = 200
local BATCH = 10 -- a test may run for 30 seconds, which must be plenty on a busy machine

for first = 1, DEALS, BATCH do
  test(("the recorded win of deals %d to %d of each level needs no tool"):format(first, first + BATCH - 1), function(t)
    local levels = t:match():query("levels")
    assert(#levels >= 8)
    for _, level in ipairs(levels) do
      for seed = first, first + BATCH - 1 do
        local me = t:match { seed = seed, options = { level = level.id, tools = false } }
        assert(support.replay(me), ("level %s, seed %d"):format(level.id, seed))
      end
    end
  end)
end
