-- The weather belongs to neither seat, so its "you" is whoever has the turn.

local is = require "rules.is"

weather { id = "clear_skies", name = "Clear Skies", text = "Nothing stirs" }

weather { id = "heatwave", name = "Heatwave", scripts = {
  alterants = {
    { value = "get_property", filter_property_name = "attack", filter_state_trigger = is.creature, add = 1 },
  },
} }

weather { id = "soft_rain", name = "Soft Rain", scripts = {
  turn_ended = { { name = "mend", amount = 2, seat = "turn" } },
} }

weather { id = "hail", name = "Hail", scripts = {
  turn_ended = { { name = "blast", amount = 1, filter_state_seek = is.wounded_creature } },
} }

weather { id = "aurora", name = "Aurora", scripts = {
  turn_started = { { name = "mod_counter", counter_name = "mana", seat = "turn" } },
} }
