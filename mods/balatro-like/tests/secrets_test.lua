local test = require "hotdeck.test"
local support = require "tests.support"

local against, keys = support.boss_round, support.keys

--- A round whose hand is an ace and, face down, some other cards. Nothing is left to draw.
local function hiding(t, hidden, consumables)
  local me = support.round(t, { hand = { "AS", unpack(hidden) }, consumables = consumables })
  me:edit(function(game)
    for position = 2, #game:zone("hand") do game:zone("hand")[position]:flip(false) end
  end)
  me:events()
  return me
end

--- All that a player learns by looking, asking, sorting, moving and being refused.
local function pry(me, names)
  local learnt = {}
  local function keep(...) learnt[#learnt + 1] = { { ... }, me:view(), me:events() } end
  for _, name in ipairs(names) do
    keep(me:query("hand", { "AS", name }), me:query("score", { "AS", name }))
    keep(me:send("play", { name }))
    keep(me:send("sell", name))
    keep(me:send("reorder", { name, 1 }))
    keep(me:send("reorder", { card = name, position = 1 }))
  end
  for _, order in ipairs { "suit", "rank" } do keep(me:send("sort", order)) end
  for _, zone in ipairs { "hand", "jokers" } do keep(me:send("reorder", { zone = zone, from = 2, position = 1 })) end
  return learnt
end

test("hands that differ only in their face-down cards cannot be told apart", function(t)
  local one = hiding(t, { "2H", { "KD", enhancement = "steel" } })
  local other = hiding(t, { { "AH", enhancement = "stone" }, "3C" })
  local ace = one:view():zone("hand")[1].id
  local names = { "2H", "King of Diamonds", "AH", ace + 1, ace + 2 }
  t:equal(pry(one, names), pry(other, names))
end)

test("sorting leaves face-down cards in their order", function(t)
  local me = hiding(t, { "2H", "KD", "9C" })
  assert(me:send("sort", "rank"))
  t:equal(support.read(me, function(game) return game:zone("hand"):map(function(card) return card.key end) end),
    { "AS", "2H", "KD", "9C" })
end)

test("the list of the deck does not tell a face-down card from one that is still to come", function(t)
  t:equal(against(t, "cold_open", { seed = 1 }):query("deck"), against(t, "cold_open", { seed = 2 }):query("deck"))
end)

test("cards are dealt face down with no glimpse of them", function(t)
  local moves = 0
  for _, event in ipairs(against(t, "cold_open"):events()) do
    if event.name == "moved" and event.to == "hand" then
      moves = moves + 1
      t:equal({ event.card.hidden, event.card.id, event.card.key }, { true })
    end
  end
  assert(moves >= 8)
end)

test("a face-down card is shown as it is changed or discarded, which cannot be undone", function(t)
  local me = hiding(t, { "2H", "KD" }, { "sexton" })
  assert(support.use(me, "sexton"):send("answer", { me:view():zone("hand")[2] }))
  t:equal({ keys(me, "hand"), me:view().undo }, { { "AS", "2S" }, false })
  me:events()
  assert(me:send("discard", { me:view():zone("hand")[3] }))
  assert(require("hotdeck.list").new(me:events()):find(function(event) return (event.card or {}).key == "KD" end))
end)

local JOKERS = { { "magpie", fate = "tenured" }, { "spark", edition = "foil" } }

--- The Shell Game, with the jokers hidden in one order or the other.
local function shells(t, first)
  local me = against(t, "shell_game", { jokers = JOKERS, hand = { "AS", "2D" } })
  me:edit(function(game) game:zone("jokers"):find(first):move_to(game:zone("jokers"), 1) end)
  me:events()
  return me
end

test("hidden jokers in either order cannot be told apart, though only one can be sold", function(t)
  local names = { "magpie", "Spark" }
  for _, id in ipairs(support.read(shells(t, "spark"), function(game)
    return game:zone("jokers"):map(function(joker) return joker.id end)
  end)) do names[#names + 1] = id end
  t:equal(pry(shells(t, "magpie"), names), pry(shells(t, "spark"), names))
end)

test("a bot's fork shuffles hidden jokers only among themselves", function(t)
  local scores = {}
  for seed = 1, 8 do
    local fork = against(t, "shell_game", { jokers = { "spark", "prism" }, hand = { "9S" } }):fork(seed)
    assert(fork:send(1, "play", { "9S" }))
    scores[fork:view(1).state.score] = true
  end
  t:equal(scores, { [14 * 5 * 1.5] = true, [14 * (1.5 + 4)] = true })
end)

test("a hidden joker adds to the score, but no event names it or speaks for it", function(t)
  local me, effects = shells(t, "magpie"), 0
  assert(me:send("play", { "2D" }))
  assert(not me:trace():find("Magpie"))
  for _, event in ipairs(me:events()) do
    assert(event.name ~= "note" and (event.card or {}).kind ~= "joker", event.name)
    if event.name == "scored" and event.card.hidden then effects = effects + 1 end
  end
  t:equal(effects, 3)
end)

test("offering a hidden joker for sale turns it up, and sells it unless it is Tenured", function(t)
  local me = shells(t, "magpie")
  assert(me:send("sell", me:view():zone("jokers")[1]))
  t:equal({ keys(me, "jokers"), me:view().state.dollars, me:view().undo }, { { "magpie" }, 4, false })
  assert(me:send("sell", me:view():zone("jokers")[2]))
  t:equal({ #me:view():zone("jokers"), me:view().state.dollars }, { 1, 4 + 2 })
end)
