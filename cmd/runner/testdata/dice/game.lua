-- Each seat picks a charm and rolls once. Seat 1 also has the magnet.
kind { id = "charm", state_exec = "board", zone = "board", fields = { cost = 1 } }
value { id = "roll" }

local function is_mine(self, _, game) return self.seat == game.turn end

charm {
  id = "magnet", text = "Adds {pull}", config = { pull = 1 },
  scripts = { alterants = { { value = "roll", add = "$pull", when = is_mine } } },
}
charm { id = "pebble", config = { weight = 1, shiny = false } }
charm {
  id = "dud", text = "Multiplies by {factor}", config = { factor = 1 },
  scripts = { alterants = { { value = "roll", multiply = "$factor", when = is_mine } } },
}

local function roll(game, seat, name)
  game:zone("board", seat):spawn(name)
  if game.options.trips and game:random("trip"):chance(1, 10) then error("tripped") end
  if game.options.loud then print("rolling") end
  game:set_counter("points", game:value("roll", {}, game:random("dice"):integer(-5, 14)), seat)
  game.state.rolls = game.state.rolls + 1
  game:end_turn()
end

return rules {
  seats = 2,
  options = { trips = false, loud = false },
  zones = { { name = "board", per_seat = true, visible = "all" } },
  counters = { { name = "points", per_seat = true, min = -99 } },
  state = { rolls = 0 },
  setup = function(game) game:zone("board", 1):spawn("magnet") end,
  actions = { { name = "roll", choices = function() return { "pebble", "dud" } end, apply = roll } },
  result = function(game)
    if game.state.rolls < 2 then return nil end
    local lead = game:counter("points", 1) - game:counter("points", 2)
    return { winners = { lead > 0 and 1 or lead < 0 and 2 or nil } }
  end,
}
