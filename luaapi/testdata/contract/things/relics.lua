local rules = require "hotdeck.rules"

local function say(word, more)
  more = more or {}
  more.name, more.word = "say", word
  return more
end

local function copier(id, offset)
  return relic { id = id, scripts = { ["*"] = function(self, event)
    if self:neighbour(offset) then self:borrow(self:neighbour(offset), event) end
  end } }
end

mark { id = "star", shiny = true, scripts = { pong = { say "star" } } }
relic { id = "bell", config = { word = "ding" }, scripts = { ping = { say "$word" }, manual = { say "rung" } } }
relic { id = "two_faced", scripts = { ping = { hand = { say "in hand" }, all = { say "elsewhere" } } } }
relic { id = "counter", scripts = { ping = function(_, event) event.count = event.count + 1 end } }
relic { id = "picky", scripts = { ping = { say("one", { filter_count = 1 }), say("any") } } }
relic { id = "relay", scripts = { ping = { { name = "pong" }, say "relayed" }, pong = { say "pong heard" } } }
relic { id = "vain", scripts = { ping = { trigger = "self", board = { say "me" } } } }
relic { id = "loop", scripts = { pong = { { name = "pong" } } } }
relic { id = "spiral", scripts = { pong = function(self) self:execute_scripts(self, "pong") end } }
relic { id = "vandal", scripts = { ping = function(_, event) event.count = "many" end } }
relic { id = "hoarder", scripts = { ping = function(self) self.state.friend = self end } }
relic { id = "tinkerer", config = { n = 1 }, scripts = { ping = function(self) self.config.n = 2 end } }
relic { id = "sneak", scripts = { ping = function(_, _, game)
  pcall(game.ask, game, 1, "Caught?", { "no" })
  table.insert(game.state.log, "went on")
end } }
relic { id = "gambler", scripts = { ping = function(_, _, game)
  game:random("dice"):float()
  game:ask(1, "Again?", { "yes", "no" })
end } }
relic { id = "toll", scripts = { manual = {
  say "first", { name = "pong" }, { name = "pay", amount = 2, is_cost = true }, say "paid", say("broke", { is_else = true }),
} } }
relic { id = "double_toll", scripts = { manual = {
  { name = "pay", amount = 2, is_cost = true }, { name = "pay", amount = 2, is_cost = true }, say "paid twice",
} } }
relic { id = "grower", state = { size = 0 }, scripts = { ping = function(self, _, game)
  self.state.size = self.state.size + 1
  table.insert(game.state.log, game:actor().key .. " " .. self.state.size)
end } }
relic { id = "sharer", state = { seen = { "mine" } }, scripts = { ping = function(self, _, game)
  if self.borrowed then self.state.seen = game.state.log end
end } }
relic { id = "costly_sharer", state = { seen = { "mine" } }, scripts = { manual = {
  { name = "share" }, { name = "pay", amount = 9, is_cost = true },
} } }
copier("copy_right", 1)
copier("copy_left", -1)
relic { id = "doubler", scripts = { alterants = { { value = "damage", multiply = 2 } } } }
relic { id = "adder", config = { n = 5 }, scripts = { alterants = { { value = "damage", add = "$n" } } } }
relic { id = "setter", scripts = { alterants = { { value = "damage", set = 1 } } } }
relic { id = "limiter", scripts = { alterants = { { value = "damage", at_most = 25 } } } }
relic { id = "sizer", scripts = { alterants = {
  { value = "damage", add = function(_, event, game) return event.pawn.size + game:value("damage") end },
} } }
relic { id = "moody", state = { angry = false },
  get_state_exec = function(self) return self.state.angry and "angry" or "calm" end,
  scripts = { ping = { calm = function(self) self.state.angry = true end, angry = { say "grr" } } } }
relic { id = "shouter", scripts = { ping = { say "hey" } },
  retrieve_scripts = function(self, trigger)
    local scripts = rules.retrieve_scripts(self, trigger)
    if scripts then scripts[1].word = scripts[1].word:upper() end
    return scripts
  end }
