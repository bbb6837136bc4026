-- The rule that changes the weather. It is of no kind: a plain table that meets the contract by itself.

local TURNS_OF_EACH = 4

local almanac = {
  canonical_name = "Almanac",
  state = { turns = 0 },
  scripts = {
    turn_ended = {
      steady = function(self) self.state.turns = self.state.turns + 1 end,
      turning = function(self, _, game)
        local sky, random = game:zone("weather"), game:random("weather")
        local old = sky[1]
        local new = random:pick(game:definitions("weather"):filter(function(each) return each ~= old.definition end))
        old:destroy()
        sky:spawn(new)
        self.state.turns = 0
      end,
    },
  },
}

function almanac:get_state_exec()
  return self.state.turns + 1 < TURNS_OF_EACH and "steady" or "turning"
end

return almanac
