-- Two seats roll for points, which their charms add to. It has one of each thing that the workbench handles.
kind { id = "charm", zone = "charms", state_exec = "board" }
kind { id = "legend" }
signal { id = "rolled", fields = { points = "number" } }
value { id = "sides", default = 6 }

local function roll(game, seat)
  local event = game:signal("rolled", { points = game:random("die"):integer(1, game:value("sides")) })
  game:add_counter("points", event.points, seat)
  game.state.rolls = game.state.rolls + 1
  game:end_turn()
end

local function wager(game, seat)
  game:add_counter("points", game:ask(seat, "How much?", { 1, 2 }) * game.options.stake, seat)
end

return rules {
  seats = 2,
  options = { stake = 10 },
  zones = { { name = "charms", visible = "all", state_exec = "board" }, { name = "bag" } },
  counters = { { name = "points", per_seat = true } },
  state = { rolls = 0, notes = { "first" } },
  setup = function(game) game:zone("bag"):spawn { name = "Secret" } end,
  actions = {
    { name = "roll", apply = roll },
    { name = "wager", when = function(_, seat) return seat == 1 end, apply = wager },
    { name = "tidy", free = true, apply = function() end },
  },
  result = function(game)
    if game.state.rolls >= 1000 then return { winners = {} } end
  end,
}
