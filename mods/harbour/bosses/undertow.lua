local function is_low(self, event)
  return not event.card.rankless and event.card.rank <= self.config.highest
end

return boss {
  art = "assets/undertow.png", colour = { 0.16, 0.5, 0.62 },
  text = "Cards from 2 to {highest} are debuffed",
  config = { highest = 5 },
  scripts = { alterants = { { value = "debuffed", set = true, when = is_low } } },
}
