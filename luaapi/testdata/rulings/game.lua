-- A bare table for one to three, on which cards try what rules engines tend to get wrong.

kind { id = "card", zone = "hand", fields = { type = "string?", power = 0 }, values = { "silenced" }, public_state = true }
kind { id = "omen", state_exec = "board", fields = { power = 0 } }
signal { id = "play" }
signal { id = "muster", fields = { count = "integer" } }
value { id = "silenced", default = false }

task {
  id = "gain", fields = { what = "string", amount = 1 },
  like = { name = "mod_counter", counter_name = "$what", modification = "$amount" },
}
task {
  id = "pay", fields = { what = "string", amount = 1 },
  like = { name = "mod_counter", counter_name = "$what", modification = "-$amount", is_cost = true },
}
task {
  id = "draw", fields = { count = 1 }, text = "draw {count} card(s)",
  like = { name = "move_card_to_container", dest_container = "hand",
    subject = "index", src_container = "deck", subject_index = "top", subject_count = "$count" },
}
task { id = "discard", like = { name = "move_card_to_container", dest_container = "discard" } }

return rules {
  seats = { min = 1, max = 3 },
  zones = {
    { name = "board", per_seat = true, visible = "all" },
    { name = "hand", per_seat = true, visible = "owner" },
    { name = "deck", per_seat = true },
    { name = "discard", per_seat = true, visible = "all" },
  },
  counters = { { name = "gold", per_seat = true }, { name = "lore", per_seat = true }, { name = "life", per_seat = true, start = 20 } },
  tokens = { "rust" },
  actions = {
    { name = "play", choices = "hand", tasks = {
      { name = "execute_scripts", subject = "self", exec_trigger = "play", is_cost = true },
      { name = "move_card_to_board", subject = "self" },
    } },
    { name = "use", choices = "board", script = "manual" },
    { name = "force", choices = "board", apply = function(_, _, card) card:execute_scripts() end }, -- whether or not it can pay
    { name = "attack", apply = function(game, seat) game:add_counter("life", -1, seat % game.seats + 1) end },
    { name = "pass", apply = function(game) game:end_turn() end },
  },
  result = function(game)
    for seat = 1, game.seats do
      if game:counter("lore", seat) >= 100 then return { winners = { seat } } end
    end
  end,
}
