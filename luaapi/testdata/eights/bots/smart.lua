return bot {
  rate = function(view, action)
    if action.name == "draw" or action.name == "play" and action.choice.rank == 8 then return 0 end
    local suit = action.name == "answer" and action.choice or action.choice.suit
    return #view:zone("hand", view.seat):filter(function(card) return card.suit == suit end)
  end,
}
