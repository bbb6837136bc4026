local rules = require "hotdeck.rules"
local totem = require "totem"

return {
  canonical_name = "Totem",
  get_state_exec = totem.get_state_exec,
  retrieve_scripts = function(_, trigger) return totem.scripts[trigger] end,
  execute_scripts = function(self, ...) return rules.execute_scripts(self, ...) end,
}
