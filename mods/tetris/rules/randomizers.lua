--- Randomizers for rulesets to share. Each is a `tetris.Randomizer`.
local randomizers = {}

--- Every kind once, in a random order.
---@type tetris.Randomizer
function randomizers.bag(random, kinds)
  return random:shuffle(kinds)
end

return randomizers
