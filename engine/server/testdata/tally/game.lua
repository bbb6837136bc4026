-- Seats take turns to add to a total. The other actions each try the server in one way.
local STEP = 1

local function add(game, seat, amount)
  game:add_counter("total", amount)
  game:emit("added", { amount = amount })
  game:emit("whisper", {}, seat)
  game:end_turn()
end

local function secret(game) return game:zone("deck"):top().name end

return rules {
  seats = { min = 2, max = 3 },
  options = { goal = 100 },
  zones = { { name = "deck" }, { name = "pile", visible = "all" }, { name = "hand", per_seat = true, visible = "owner" } },
  counters = { { name = "total" }, { name = "fidgets" } },
  setup = function(game)
    local deck = game:zone("deck")
    for rank = 1, 9 do deck:spawn { name = "Secret " .. rank } end
    for seat = 1, game.seats do deck:deal(game:zone("hand", seat), 2) end
    game:zone("pile"):spawn { name = "Open" }
  end,
  actions = {
    { name = "add", apply = function(game, seat) add(game, seat, STEP) end },
    { name = "ask", free = true, apply = function(game, seat)
      add(game, seat, game:ask(seat, "How many?", { 10, 20 }) + game:ask(seat, "How many?", { 10, 20 }))
    end },
    { name = "fidget", free = true, out_of_turn = true, apply = function(game) game:add_counter("fidgets", 1) end },
    { name = "bury", free = true, apply = function(game, seat)
      game:zone("pile"):top():move_to(game:zone("deck"))
      game:zone("hand", seat):top():move_to(game:zone("deck"))
    end },
    { name = "shout", free = true, apply = function(game) game:emit("shout", { text = ("a"):rep(200000) }) end },
    { name = "fail", free = true, apply = function(game) error("no " .. secret(game)) end },
    { name = "loop", free = true, apply = function() while true do end end },
    { name = "block", free = true, apply = function() require("host").block() end },
  },
  info = function(game, seat) return { holds = game:zone("hand", seat):top().name } end,
  public_info = function(game) return { left = #game:zone("deck") } end,
  queries = {
    echo = function(_, _, argument) return argument end,
    fail = function(game) error("no " .. secret(game)) end,
  },
  result = function(game)
    if game:counter("total") >= game.options.goal then return { winners = { game.turn } } end
  end,
}
