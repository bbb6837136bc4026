return rules {
  seats = { min = 2, max = 2 },
  counters = { { name = "total" } },
  info = function(game) return { total = game:counter("total") } end,
  result = function() end,
  actions = {
    { name = "add", free = true, out_of_turn = true, apply = function(game, seat) game:add_counter("total", seat) end },
  },
}
