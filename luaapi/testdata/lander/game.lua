local PUSH = { up = 1, none = -1 }

return rules {
  state = { height = 10, ticks = 0, gusts = 0 },
  public = { "height", "ticks" },
  tick = {
    rate = 4, idle = "none",
    check = function(_, _, input) return PUSH[input] ~= nil, "hold up or none" end,
    sample = function(_, _, random) return random:pick { "up", "none", "none" } end,
    apply = function(game, _, input)
      local state = game.state
      state.ticks, state.height = state.ticks + 1, state.height + PUSH[input]
      state.gusts = state.gusts + game:random("wind"):integer(0, 9)
      if state.height > 30 then error("too high") end
    end,
  },
  info = function(game) return { low = assert(game.state.height ~= 2, "unsure") } end,
  actions = { { name = "wave", free = true, apply = function(game) game:emit("waved") end } },
  result = function(game) return game.state.height <= 0 and { winners = { 1 } } or nil end,
}
