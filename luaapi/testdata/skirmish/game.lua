-- A small game that gives the stock table one of everything to do.
local HAND = {
  { name = "Moss Warden", cost = 2, attack = 1, health = 4, text = "Stands guard." },
  { name = "Spark", cost = 1, text = "Put 2 burn on a creature.", effect = "spark" },
  { name = "Crossroads", cost = 1, text = "Choose a road.", effect = "ask" },
  { name = "Sift the Ashes of the Old Year", cost = 3, effect = "sift",
    text = "Look through your deck, and put one or two of its cards into your hand. Leave the others as they lie." },
  { name = "Tide Heron", cost = 4, attack = 3, health = 3, spare = true },
}

local effects = {}

function effects.spark(game, seat)
  local creatures = game:zone("board", 3 - seat):cards()
  game:ask(seat, "Burn which creature?", creatures):add_tokens("burn", 2)
end

function effects.ask(game, seat)
  game:add_counter("life", game:ask(seat, "Which road?", { "High", "Low" }) == "High" and 3 or -3, seat)
end

function effects.sift(game, seat)
  game:zone("hand", seat):take(game:pick(seat, "Take which cards?", game:zone("deck", seat), 1, 2))
end

local function play(game, seat, card)
  if card.effect then effects[card.effect](game, seat) end
  card:move_to(game:zone(card.effect and "discard" or "board", seat))
end

local function setup(game)
  for seat = 1, 2 do
    for _, card in ipairs(HAND) do game:zone("hand", seat):spawn(card) end
    for number = 1, 14 do game:zone("deck", seat):spawn { name = "Recruit " .. number, cost = 1, attack = 1, health = 1 } end
  end
  game:zone("board", 2):spawn { name = "Bog Imp", attack = 2, health = 1, text = "Smells of peat." }
  game:zone("board", 2):spawn { name = "Old Ram", attack = 3, health = 5 }
end

return rules {
  seats = 2,
  zones = {
    { name = "deck", per_seat = true }, { name = "hand", per_seat = true, visible = "owner" },
    { name = "board", per_seat = true, visible = "all" }, { name = "discard", per_seat = true, visible = "all" },
  },
  counters = { { name = "life", per_seat = true, start = 20 } },
  setup = setup,
  actions = {
    { name = "play", choices = "hand", apply = play },
    { name = "scrap", choices = "hand", check = function(_, _, card) return card.spare == true end,
      apply = function(game, seat, card) card:move_to(game:zone("discard", seat)) end },
    { name = "draw", when = function(game, seat) return #game:zone("deck", seat) > 0 end,
      apply = function(game, seat) game:zone("deck", seat):deal(game:zone("hand", seat), 1) end },
    { name = "concede", apply = function(game, seat) game:set_counter("life", 0, seat) end },
  },
  result = function(game)
    for seat = 1, 2 do
      if game:counter("life", seat) == 0 then return { winners = { 3 - seat }, text = "The other side has no life left." } end
    end
  end,
}
