-- Each seat in turn asks the other for a toll, until they have paid ten.
local function charge(game, seat)
  game.state.paid = game.state.paid + game:ask(seat % 2 + 1, "Pay how much?", { 1, 5 })
  game:end_turn()
end

return rules {
  seats = { min = 2, max = 2 }, state = { paid = 0 }, public = { "paid" },
  actions = { { name = "charge", apply = charge } },
  queries = { owed = function(game) return 10 - game.state.paid end },
  result = function(game) return game.state.paid >= 10 and { winners = {}, text = "All is paid" } end,
}
