return bot {
  choose = function(view) return "tick", view.state.ticks == 0 and "up" or "none", 5 end,
}
