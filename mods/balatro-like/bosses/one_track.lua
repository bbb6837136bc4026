local function is_another_type(self, event)
  return self.state.hand ~= "" and self.state.hand ~= event.hand.key
end

return boss {
  name = "One Track", colour = { 0.8, 0.45, 0.55 }, first_ante = 2,
  text = "Only the first hand type that you play scores in this round",
  state = { hand = "" },
  scripts = {
    round_started = function(self) self.state.hand = "" end,
    hand_played = function(self, event) self.state.hand = event.hand.key end,
    alterants = { { value = "forbidden", set = true, when = is_another_type } },
  },
}
