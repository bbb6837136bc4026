-- Each action and each answer adds one to the count, so a save shows how far play had got.
local function add(game)
  game.state.count = game.state.count + 1
  game:ask(1, "Again?", { "yes", "no" })
  game.state.count = game.state.count + 1
end

return rules {
  state = { count = 0 },
  public = { "count" },
  actions = { { name = "add", apply = add } },
  result = function() end,
}
