local function played_this_ante(_, event, game)
  local round, state = event.card.played_in, game.state
  return round ~= nil and round >= state.ante_began and round < state.round
end

return boss {
  name = "Long Memory", colour = { 0.55, 0.45, 0.38 },
  text = "Cards that you played earlier in this ante are debuffed",
  scripts = { alterants = { { value = "debuffed", set = true, when = played_this_ante } } },
}
