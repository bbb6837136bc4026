return bot {
  id = "smart",
  choose = function(view, _, me)
    if view.phase == "scored" then return "ready" end
    if view.phase == "bidding" then return "bid", view.state.stake == 0 and 1 or "pass" end
    local hint = me:query("hint")[1]
    return "play", hint and hint.cards or "pass"
  end,
}
