return rules {
  seats = 2,
  counters = { { name = "figs", per_seat = true } },
  actions = { {
    name = "buy",
    choices = function() return { 1, 2, 3 } end,
    apply = function(game, seat, figs)
      game:add_counter("figs", figs, seat)
      game:end_turn()
    end,
  } },
  result = function(game)
    for seat = 1, game.seats do
      if game:counter("figs", seat) >= 9 then return { winners = { seat }, text = "Seat " .. seat .. " fills a basket" } end
    end
  end,
}
