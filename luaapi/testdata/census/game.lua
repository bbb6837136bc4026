-- One fixed match, in which each definition meets one case of the census. Seat 1 wins.
kind { id = "finish" }
kind { id = "table_of_odds" }
kind { id = "card", state_exec = "board", properties = { finish = "finish?" }, traits = { "finish" } }
signal { id = "ping" }
signal { id = "in_preview" }
signal { id = "in_fork" }
signal { id = "in_cancelled" }
value { id = "size", default = 1 }
value { id = "permit", default = false }

local function earn(_, _, game) game:add_counter("gold", 1) end

local MINE = {
  counts = { ping = earn },
  remembers = { ping = function(self) self.state.seen = true end },
  scores = { ping = function(_, event) event.score.mult = event.score.mult + 1 end },
  banks = { ping = function(_, _, game) game.state.bank.coins = 1 end },
  alters = { alterants = { { value = "size", add = 1 } } },
  permits = { alterants = { { value = "permit", set = true } } },
  declines = { ping = function(_, event, game) if game:value("size") > 9 then event.score.mult = 0 end end },
  unlucky = { ping = function(_, _, game) if game:random("luck"):float() > 2 then game:add_counter("gold", 1) end end },
  filtered = { ping = { { name = "mod_counter", counter_name = "gold", modification = 1, when = function() end } } },
  unpaid = { ping = { earn, { name = "mod_counter", counter_name = "gold", modification = -99, is_cost = true } } },
  previewed = { in_preview = earn },
  forked = { in_fork = earn },
  cancelled = { in_cancelled = earn },
  neutral = { alterants = { { value = "size", multiply = 1 } } },
}
for id, scripts in pairs(MINE) do card { id = id, text = id, scripts = scripts } end
for _, id in ipairs { "plain", "spell", "prize", "passed_over", "bought", "too_dear", "target", "ghost", "weather" } do
  card { id = id }
end
card { id = "buried", text = "It stays in the deck", scripts = { ping = earn } }
finish { id = "shiny" }
table_of_odds { id = "only_data" }

local function act(game)
  game:preview(function()
    game:signal("in_preview")
    game:zone("board", 1):spawn("ghost")
  end)
  game:signal("ping", { score = { mult = 1 } })
  game:zone("board", 1):spawn("spell"):destroy()
  game:ask(1, "Aim at", { game:zone("board", 2)[1] })
  game:ask(1, "Choose", { game:definition("prize"), game:definition("passed_over") })
  game:end_turn()
end

local function regret(game)
  game:signal("in_cancelled")
  game:ask(1, "Sure?", { "yes" })
end

bot { id = "scripted", choose = function(view, random, me)
  me.memory.step = (me.memory.step or 0) + 1
  if view.seat == 2 then return "buy", "bought" end
  if me.memory.step == 1 then
    assert(me:fork(random):send(1, "explore"))
    return "regret"
  end
  if me.memory.step == 2 then return "cancel" end
  if me.memory.step == 3 then return "act" end
  return view.actions[1]
end }

return rules {
  seats = 2,
  zones = {
    { name = "board", per_seat = true, visible = "all" }, { name = "sky", visible = "all", state_exec = "board" },
    { name = "shop", visible = "all" }, { name = "deck" },
  },
  counters = { { name = "gold" } },
  state = { bank = {} },
  setup = function(game)
    for id in pairs(MINE) do game:zone("board", 1):spawn(id) end
    game:zone("board", 1):spawn("plain", { finish = "shiny" })
    game:zone("board", 2):spawn("target")
    game:zone("sky"):spawn("weather")
    game:zone("shop"):spawn("bought")
    game:zone("shop"):spawn("too_dear")
    game:zone("deck"):spawn("buried")
  end,
  actions = {
    { name = "act", when = function(game) return game:value("permit") end, apply = act },
    { name = "regret", apply = regret },
    { name = "explore", apply = function(game) game:signal("in_fork") end },
    {
      name = "buy", choices = "shop", check = function(_, _, item) return item.key == "bought" end,
      apply = function(game) game.state.over = true end,
    },
  },
  result = function(game) return game.state.over and { winners = { 1 } } end,
}
