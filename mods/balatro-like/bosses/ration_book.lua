local function is_a_refill(_, event)
  return event.after ~= "start"
end

return boss {
  name = "Ration Book", colour = { 0.25, 0.6, 0.45 }, first_ante = 5,
  text = "After a hand or a discard, you always draw {cards} cards",
  config = { cards = 3 },
  scripts = { alterants = { { value = "draw_count", set = "$cards", when = is_a_refill } } },
}
