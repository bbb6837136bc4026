local locale = require "hotdeck.locale"
local run = require "rules.run"

local function last_used(_, game)
  local last = game.state.last_used
  local definition = last and game:definition(last.id, last.kind)
  return definition and not definition.inert and definition or nil
end

local function maker(id, kind, count, text)
  return tarot {
    id = id, text = text, config = { count = count },
    usable = function(self) return run.leaves_room_for(self, kind) end,
    scripts = { use = { { name = "create", kind = kind, count = "$count" } } },
  }
end

return {
  tarot {
    id = "chronicler", repeatable = false, text = "Creates the last Tarot or Planet that you used: {current}",
    measure = function(self, game) return (last_used(self, game) or { name = locale.mark "none yet" }).name end,
    usable = function(self, game) return last_used(self, game) ~= nil and run.leaves_room_for(self, "tarot") end,
    scripts = { use = function(self, _, game) run.create(game, last_used(self, game)) end },
  },
  maker("stargazer", "planet", 2, "Creates up to {count} random Planets"),
  maker("dealer", "tarot", 2, "Creates up to {count} random Tarots"),
  maker("impresario", "joker", 1, "Creates {count} random Joker(s)"),
}
