-- A table on which to try the cards that rules engines most often get wrong.

kind { id = "card", zone = "hand", fields = { type = "string?", power = 1 } }
kind { id = "omen", state_exec = "board" }
kind { id = "spirit" }
signal { id = "play" }
task {
  id = "draw", fields = { count = 1 }, text = "draw {count} card(s)",
  like = { name = "move_card_to_container", dest_container = "hand",
    subject = "index", src_container = "deck", subject_index = "top", subject_count = "$count" },
}

-- Digs if the top card, as it imagines the deck, is a strong one.
bot { id = "prospector", choose = function(view, random, me)
  local fork = assert(me:fork(random))
  assert(fork:send(view.seat, "dig"))
  return fork:view(view.seat):zone("hand")[1].power > 10 and "dig" or "pass"
end }

local function watch(game, ...)
  if game.options.watch then table.insert(game.state.log, table.concat({ ... }, " ")) end
end

return rules {
  seats = { min = 1, max = 3 },
  zones = {
    { name = "board", per_seat = true, visible = "all" },
    { name = "hand", per_seat = true, visible = "owner" },
    { name = "discard", visible = "all" },
    { name = "deck" },
  },
  counters = { { name = "gold", per_seat = true }, { name = "lore", per_seat = true }, { name = "life", per_seat = true, start = 20 } },
  tokens = { "rust" },
  options = { gold = 0, deck = 0, watch = false },
  state = { log = {}, tally = 0 },
  public = { "log", "tally" },
  setup = function(game)
    game:set_counter("gold", game.options.gold, 1)
    for power = 1, game.options.deck do game:zone("deck"):spawn("pebble", { power = power }) end
    game:zone("deck"):shuffle(game:random("deal"))
    game.state.log = {}
  end,
  actions = {
    { name = "play", choices = "hand", tasks = {
      { name = "move_card_to_board", subject = "self" },
      { name = "execute_scripts", subject = "self", exec_trigger = "play", is_cost = true },
    } },
    { name = "use", choices = "board", script = "manual" },
    -- As use, but listed even for a card that cannot pay.
    { name = "try", choices = "board", apply = function(_, _, card) card:execute_scripts(card, "manual") end },
    { name = "attack", apply = function(game, seat) game:add_counter("life", -1, seat % game.seats + 1) end },
    { name = "earn", apply = function(game, seat) game:add_counter("gold", 1, seat) end },
    { name = "dig", apply = function(game, seat) game:zone("deck"):deal(game:zone("hand", seat), 1) end },
    { name = "pass", apply = function(game) game:end_turn() end },
  },
  result = function(game) return game:counter("lore", 1) >= 1000 and { winners = { 1 } } end,
  signal_received = function(game, name, event) watch(game, "received", name, event.new_count or "-") end,
  scripts_executed = function(game, object, trigger, paid) watch(game, "executed", object.key, trigger, tostring(paid)) end,
}
