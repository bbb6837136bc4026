local function was_played(_, event, game)
  return game.state.played_this_round[event.hand.key] ~= nil
end

return boss {
  name = "Critic", colour = { 0.35, 0.5, 0.85 }, first_ante = 3,
  text = "No hand type scores twice in this round",
  scripts = { alterants = { { value = "forbidden", set = true, when = was_played } } },
}
