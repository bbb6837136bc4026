local totem = {}

totem.scripts = {
  dawn = { board = { { name = "mod_counter", counter_name = "gold" } } },
  alterants = { board = { { value = "mod_counter", filter_counter_name = "lore", add = 2 } } },
  manual = { board = {
    { name = "mod_counter", counter_name = "gold", modification = -1, is_cost = true },
    { name = "send_signal", signal = "thunder" },
  } },
}

-- Moss puts it to sleep.
function totem.get_state_exec(self) return self:tokens("moss") > 0 and "NONE" or "board" end

return totem
