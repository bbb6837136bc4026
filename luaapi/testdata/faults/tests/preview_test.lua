local test = require "hotdeck.test"

test("a preview changes nothing, has no luck, and says when luck or a prompt had a part", function(t)
  for seed = 1, 10 do
    local me = t:match { seed = seed, options = { deck = 5 } }
    local before = me:hash()
    me:events()
    me:edit(function(game)
      local gold, by_chance = game:preview(function()
        game.state.tally = 7
        game:zone("deck"):deal(game:zone("hand", 1), 2)
        return game:add_counter("gold", 3, 1)
      end)
      t:equal({ gold, by_chance, game.state.tally, #game:zone("hand", 1) }, { 3, false, 0, 0 })

      local dice = function() return game:random("dice") end
      local drawn = function() return { dice():chance(9, 10), dice():chance(2, 2), dice():integer(4, 9) } end
      t:equal({ game:preview(drawn) }, { { false, true, 4 }, true })
      t:equal({ game:preview(function() return game:ask(1, "Which?", { "first", "second" }) end) }, { "first", true })
    end)
    t:equal({ me:hash(), me:events() }, { before, {} })
  end
end)

test("a card that is moved face down is never seen, and is chosen by its place", function(t)
  local me = t:match { options = { deck = 1 } }
  me:events()
  me:edit(function(game) game:zone("deck"):top():move_to(game:zone("discard"), nil, true) end)
  local hidden = { hidden = true, face_down = true, zone = "discard", position = 1 }
  t:equal({ me:events()[1].card, me:view():zone("discard")[1] }, { hidden, hidden })
end)

test("a definition describes itself as a new card of it would be", function(t)
  local me = t:match { give = { hand = { "mint" } } }
  local card = me:view():zone("hand")[1]
  me:edit(function(game)
    local described = game:definition("mint"):describe()
    t:equal({ described.name, described.text, described.power, described.id }, { card.name, card.text, 1 })
    t:equal(game:object(card.id):describe(), described)
  end)
end)
