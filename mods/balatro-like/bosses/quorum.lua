local function too_few(self, event)
  return #event.hand.played < self.config.cards
end

return boss {
  name = "Quorum", colour = { 0.82, 0.66, 0.25 },
  text = "A hand of fewer than {cards} cards scores nothing",
  config = { cards = 5 },
  scripts = { alterants = { { value = "forbidden", set = true, when = too_few } } },
}
