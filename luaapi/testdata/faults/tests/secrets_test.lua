local test = require "hotdeck.test"
local look = require "look"

test("90: nothing that another seat is sent identifies the cards of a hand", function(t)
  local secrets = { "amber", "beryl", "coral", "flint", "garnet" }
  local one, two = t:match { seats = 2, give = { board = { "fidget" }, hand = secrets } }
  local ids, sent = one:view():zone("hand"):map(function(card) return card.id end), {}
  local function step(player, ...)
    sent[#sent + 1] = look.flatten { player:send(...) }
    sent[#sent + 1] = look.flatten { two:view(), two:events() }
  end
  step(one, "use", "fidget")
  step(one, "answer", "amber")
  step(two, "attack")
  step(one, "answer", { "beryl" })
  t:equal(two:view().prompt.kind, "target")
  step(two, "attack")
  step(two, two:view().actions[1])
  t:equal({ #one:view():zone("hand"), look.prompt(two) }, { 5 })

  local all = table.concat(sent):lower()
  look.expect(all, "fidget", "name=moved")
  for i, secret in ipairs(secrets) do
    t:equal(all:find(secret), nil, secret)
    t:equal(all:find("%f[%w]id=" .. ids[i] .. "%D"), nil, "the id of " .. secret)
  end
end)

test("90: a trace says that a hidden card did something and no more, unless it is asked for all", function(t)
  local one, two = t:match { seats = 2, give = { board = { "coin" } } }
  one:edit(function(game)
    for _, id in ipairs { "lurker", "taxman" } do game:zone("hand", 2):spawn(id) end
  end)
  assert(one:send("use", "coin"))
  look.expect(one:trace(), "gold of seat 1: 0 -> 1", "a hidden card on counter_modified")
  t:equal({ one:trace():find("Lurker"), (one:trace():find("Taxman")) }, {})
  look.expect(two:trace(), "Lurker on counter_modified\n", "Taxman on counter_modified: not run")
  t:equal(one:trace("all"), two:trace())
end)

test("91: the seed and the hidden order leave no mark on a view", function(t)
  local seen, tops = {}, {}
  for seed = 1, 2 do
    local me = t:match { seed = seed, seats = 2, options = { deck = 20 }, give = { hand = { "mint" } } }
    assert(me:send("play", "mint"))
    seen[seed] = { me:view(), me:events() }
    me:edit(function(game) tops[seed] = game:zone("deck"):top().power end)
  end
  assert(tops[1] ~= tops[2])
  t:equal(seen[1], seen[2])
end)

test("100: a copy of a match has its own state", function(t)
  local me = t:match { give = { board = { "tally" } }, state = { tally = 1 } }
  local hash, copy = me:hash(), assert(me:fork())
  assert(copy:send(1, "use", "tally"))
  t:equal({ copy:view(1).state.tally, me:view().state.tally, me:hash() }, { 2, 1, hash })
  me:edit(function(game) t:equal(game:zone("board", 1)[1].state.uses, 1) end)
end)
