local function discard_one(seat)
  return {
    name = "discard", seat = seat, subject = "tutor", src_container = "hand",
    needs_selection = true, selection_type = "equal", selection_count = 1,
  }
end

card { id = "extort", scripts = { play = { discard_one "opponent" } } }
card { id = "plunder", scripts = { play = { discard_one "each_opponent", { name = "draw" } } } }

card { id = "gauntlet", text = "Asks in every way that there is", scripts = { play = { is_optional = true,
  { label = "Rest", { name = "gain", what = "life" } },
  { label = "Run",
    { name = "pay", what = "gold" },
    { name = "mod_tokens", token_name = "rust", subject = "target", src_container = "board" },
    { name = "ask_integer", ask_int_min = 1, ask_int_max = 3 },
    { name = "spawn_card", card_name = "wolf", object_count = "retrieve_integer" },
    { name = "destroy_card", subject = "boardseek", needs_selection = true, selection_type = "equal", selection_count = 1 },
    function(self, _, game) game.state.motto = game:ask(self.seat, "Motto?", { "Onward", "Upward" }) end,
  },
} } }

card { id = "bazaar", scripts = { manual = { {
  name = "spawn_card_to_container", dest_container = "hand", repeats = 2,
  card_filters = { { property = "power", comparison = "gt", value = 10 } }, selection_choices_amount = 3,
} } } }

card { id = "ambush", scripts = { manual = {
  { name = "gain", what = "gold" },
  { name = "mod_tokens", token_name = "rust", subject = "target", src_container = "board" },
  { name = "gain", what = "lore" },
} } }

local function prize(amount) return { { name = "gain", what = "gold", amount = amount } } end
card { id = "menu", scripts = { manual = { board = { Oak = prize(1), Elm = prize(2), Yew = prize(3), Ash = prize(4), Fir = prize(5) } } } }

card { id = "careful", state = { told = 0 }, scripts = { manual = function(self, _, game)
  local ok, number = pcall(game.ask, game, self.seat, "How many?", { 1, 2, 3, 4 })
  self.state.told = ok and number or -1
end } }

card { id = "tally", state = { marks = { count = 1 } }, scripts = { manual = function(self)
  self.state.marks.count = self.state.marks.count + 1
end } }

card { id = "sifter", scripts = { manual = {
  { name = "draw" },
  { name = "modify_properties", set_properties = { power = "+1" }, subject = "previous" },
  { name = "move_card_to_container", dest_container = "deck", subject = "target", src_container = "hand", src_seat = "you" },
  { name = "shuffle_container", dest_container = "deck" },
} } }
