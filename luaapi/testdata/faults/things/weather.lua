local rules = require "hotdeck.rules"
local scripts = require "equals"

local weather = { canonical_name = "Weather" }

function weather:get_state_exec() return "board" end
function weather:retrieve_scripts(trigger) return scripts[trigger] end
function weather:execute_scripts(...) return rules.execute_scripts(self, ...) end

return weather
