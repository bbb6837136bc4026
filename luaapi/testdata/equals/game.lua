-- One totem, made as a card, a definition, a plain table and a Go type. The tests need the last from their host.

kind { id = "card", state_exec = "board" }
kind { id = "spirit" }
signal { id = "dawn" }
signal { id = "thunder" }

return rules {
  zones = { { name = "board", visible = "all" } },
  counters = { { name = "gold" }, { name = "lore" } },
  tokens = { "moss", "mark" },
  actions = {
    { name = "wake", apply = function(game) game:signal("dawn") end },
    { name = "use", choices = function(game) return game:get_all_scriptables() end, script = "manual" },
  },
  result = function() end,
}
