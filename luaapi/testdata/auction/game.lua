-- A game with one action for each thing that undo, forks and saves must tell apart.
local function gain(game, seat, points)
  game:add_counter("points", points, seat)
end

local function bid(game, seat)
  print("bidding")
  gain(game, seat, 1)
  gain(game, seat, game:ask(seat, "How much?", { 10, 20 }))
end

local function dig(game, seat)
  local deck = game:zone("deck", seat)
  deck:shuffle(game:random("dig"))
  local card = deck:top()
  card:move_to(game:zone("hand", seat))
  if game:ask(seat, "Keep " .. card.name .. "?", { "Keep", "Roll" }) == "Roll" then gain(game, seat, game:random("dig"):integer(1000)) end
end

local function rob(game, seat)
  game:pick(3 - seat, "Give up a card", game:zone("hand", 3 - seat), 1, 1)[1]:move_to(game:zone("hand", seat))
end

return rules {
  seats = 2,
  undo = 3,
  state = { secret = 0 },
  zones = { { name = "deck", per_seat = true }, { name = "hand", per_seat = true, visible = "owner" } },
  counters = { { name = "points", per_seat = true } },
  setup = function(game)
    for seat = 1, 2 do
      local deck = game:zone("deck", seat)
      for rank = 1, 9 do deck:spawn { name = ("%s %d"):format(seat == 1 and "Red" or "Blue", rank) } end
      deck:deal(game:zone("hand", seat), seat == 1 and 2 or 0)
      deck:shuffle(game:random("deal"))
      deck:deal(game:zone("hand", seat), seat == 2 and 2 or 0)
    end
    game.state.secret = game:random("secret"):integer(1e6)
  end,
  redeal = function(game) game.state.secret = game:random("secret"):integer(1e6) end,
  actions = {
    { name = "earn", apply = function(game, seat) gain(game, seat, 1) end },
    { name = "pass", apply = function(game) game:end_turn() end },
    { name = "roll", apply = function(game, seat) gain(game, seat, game:random("roll"):integer(6)) end },
    { name = "draw", apply = function(game, seat) game:zone("deck", seat):deal(game:zone("hand", seat), 1) end },
    { name = "bid", apply = bid },
    { name = "dig", when = function(game, seat) return #game:zone("deck", seat) > 0 end, apply = dig },
    { name = "rob", when = function(game, seat) return #game:zone("hand", 3 - seat) > 0 end, apply = rob },
    { name = "fail", free = true, apply = function() error("bang") end },
    { name = "spin", free = true, apply = function() while true do end end },
  },
  queries = { secret = function(game) return game.state.secret end },
  result = function(game)
    for seat = 1, 2 do
      if game:counter("points", seat) >= 2000 then return { winners = { seat } } end
    end
  end,
}
