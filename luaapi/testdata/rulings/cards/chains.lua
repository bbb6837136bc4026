local function on_change(counter, tasks) return { counter_modified = { filter_counter_name = counter, board = tasks } } end

card { id = "coin", scripts = { manual = { { name = "gain", what = "gold" } } } }
card { id = "echo", scripts = on_change("gold", { { name = "gain", what = "gold" } }) }

for id, answer in pairs { thief = { "increased", -1 }, patron = { "decreased", 1 } } do
  card { id = id, scripts = { counter_modified = {
    filter_counter_name = "gold", filter_count_difference = answer[1], board = { { name = "gain", what = "gold", amount = answer[2] } },
  } } }
end

card { id = "leech", scripts = on_change("life", { { name = "pay", what = "life" }, { name = "mod_tokens", token_name = "rust", subject = "self" } }) }

-- Each of a pair switches the other off, unless it is off itself: by a value, or by its own state.
for _, id in ipairs { "hush", "muffle" } do
  card { id = id, scripts = {
    alterants = { board = { { value = "silenced", set = true, when = function(self, event) return event.card ~= self and not self.silenced end } } },
    manual = { { name = "gain", what = "lore", when = function(self) return not self.silenced end } },
  } }
end
for id, rival in pairs { ward = "hex", hex = "ward" } do
  card {
    id = id, scripts = { muster = { on = { { name = "gain", what = "lore" } } } },
    get_state_exec = function(self)
      local other = self.zone:find(rival)
      return other and other:get_state_exec() == "on" and "off" or "on"
    end,
  }
end

card { id = "horn", scripts = { manual = { { name = "send_signal", signal = "muster", details = { count = 2 } } } } }

omen { id = "eddy", scripts = { card_rotated = { { name = "gain", what = "gold" } } } }
card { id = "top", scripts = { manual = { { name = "rotate_card", subject = "self", degrees = 90 } } } }

card { id = "smith", scripts = { manual = { { name = "mod_tokens", token_name = "rust", modification = 2, subject = "self" } } } }
card { id = "picky", scripts = { card_token_modified = { filter_count = 3, board = { { name = "gain", what = "lore" } } } } }

card { id = "vulture", type = "creature", scripts = { card_destroyed = { trigger = "another", board = { { name = "gain", what = "gold" } } } } }
card { id = "flood", scripts = { play = { { name = "destroy_card", subject = "boardseek", subject_count = "all" } } } }

card { id = "mourner", scripts = { card_moved_to_pile = { board = { { name = "gain", what = "gold" } } } } }
local swap = {
  { name = "discard", subject = "boardseek", filter_state_seek = { filter_properties = { type = "creature" } } },
  { name = "move_card_to_board", subject = "index", src_container = "deck" },
}
card { id = "relief", scripts = { manual = swap, muster = { board = swap } } }
card { id = "paid_relief", scripts = { manual = { swap[1], swap[2], { name = "pay", what = "life" } } } }
