-- Two players take up to three stones in turn, and whoever takes the last one wins.
local host = require "host"

return rules {
  seats = 2,
  counters = { { name = "stones", start = host.stones } },
  actions = { {
    name = "take",
    choices = function(game)
      local counts = {}
      for count = 1, math.min(3, game:counter("stones")) do counts[count] = count end
      return counts
    end,
    apply = function(game, seat, count)
      game:add_counter("stones", -count)
      game.state.last = seat
      game:end_turn()
    end,
  } },
  result = function(game)
    if game:counter("stones") > 0 then return nil end
    return { winners = { game.state.last }, text = host.name(game.state.last) .. " takes the last stone" }
  end,
}
