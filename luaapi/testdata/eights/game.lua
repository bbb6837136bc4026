local SUITS = { "clubs", "diamonds", "hearts", "spades" }

local function playable(game, seat)
  local rank, suit = game:zone("discard"):top().rank, game.state.suit
  return game:zone("hand", seat):filter(function(card) return card.rank == 8 or card.rank == rank or card.suit == suit end)
end

local function play(game, seat, card)
  card:move_to(game:zone("discard"))
  game.state.suit = card.rank == 8 and game:ask(seat, "Name a suit", SUITS) or card.suit
  game.state.passes = 0
  game:end_turn()
end

local function draw(game, seat)
  if #game:zone("deck"):deal(game:zone("hand", seat), 1) > 0 then return end
  game.state.passes = game.state.passes + 1
  game:end_turn()
end

return rules {
  seats = { min = 2, max = 4 },
  public = { "suit" },
  zones = {
    { name = "deck", visible = "none" },
    { name = "discard", visible = "all" },
    { name = "hand", visible = "owner", per_seat = true },
  },
  setup = function(game)
    local deck = game:zone("deck")
    for _, suit in ipairs(SUITS) do
      for rank = 1, 13 do deck:spawn { name = rank .. " of " .. suit, rank = rank, suit = suit } end
    end
    deck:shuffle(game:random("deal"))
    for seat = 1, game.seats do deck:deal(game:zone("hand", seat), game.seats == 2 and 7 or 5) end
    game.state = { suit = deck:deal(game:zone("discard"), 1)[1].suit, passes = 0 }
  end,
  actions = {
    { name = "play", choices = playable, apply = play },
    { name = "draw", when = function(game, seat) return #playable(game, seat) == 0 end, apply = draw },
  },
  result = function(game)
    for seat = 1, game.seats do
      if game:zone("hand", seat):count() == 0 then return { winners = { seat } } end
    end
    if game.state.passes == game.seats then return { winners = {} } end
  end,
}
