local function log(game, word)
  table.insert(game.state.log, word)
end

kind { id = "mark", fields = { shiny = false } }
kind { id = "relic", state_exec = "board", zone = "board", public_state = true, fields = { weight = 1 } }
kind { id = "pawn", properties = { size = "integer", mark = "mark?" }, traits = { "mark" }, values = { "damage" } }
signal { id = "ping", text = "on a ping", fields = { count = "integer" } }
signal { id = "pong" }
value { id = "damage", default = 10 }
filter {
  id = "count", text = "if the count is {value}", takes = "integer",
  run = function(_, event, _, count) return event.count == count end,
}
task { id = "say", text = "Say {word}", fields = { word = "string" }, run = function(_, _, game, args) log(game, args.word) end }
task { id = "share", run = function(self, _, game) self.state.seen = game.state.log end }
task { id = "pong", run = function(_, _, game) game:signal("pong") end }
task {
  id = "pay", text = "Pay {amount}", fields = { amount = "integer" },
  run = function(_, _, game, args)
    if game:counter("gold") < args.amount then return false end
    game:add_counter("gold", -args.amount)
  end,
}

return rules {
  zones = { { name = "board", visible = "all" }, { name = "hand", visible = "all" }, { name = "deck" } },
  counters = { { name = "gold", start = 3, max = 10 } },
  state = { log = {} },
  public = { "log" },
  actions = {
    { name = "ping", apply = function(game) log(game, "count " .. game:signal("ping", { count = 0 }).count) end },
    {
      name = "guess",
      check = function(_, _, n) return type(n) == "number" and n % 2 == 0, "guess an even number" end,
      sample = function(_, _, random) return 2 * random:integer(50) end,
      apply = function(game, _, n) log(game, n) end,
    },
    { name = "peek", choices = function(game) return game:zone("deck") end, apply = function(game, _, card) log(game, card.name) end },
  },
  queries = {
    damage = function(game) return game:value("damage") end,
    cheat = function(game) game.state.log = {} end,
    roll = function(game) return game:random("x"):float() end,
  },
  result = function() end,
}
