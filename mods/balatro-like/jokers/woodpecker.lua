local function is_first(_, event)
  return event.card == event.hand.scoring[1]
end

return joker {
  name = "Woodpecker", family = "retrigger", rarity = "common", cost = 4,
  text = "The first scoring card triggers {times} more time(s)",
  config = { times = 2 },
  scripts = { count_passes = { { name = "retrigger", times = "$times", when = is_first } } },
}
