-- Plays by whatever a fork lets it read of the hidden cards, so any leak would sway it.
return bot {
  choose = function(view, random, me)
    local loot = assert(me:fork(random)):view(2):zone("hand")
    return view.actions[loot[1].power % #view.actions + 1]
  end,
}
