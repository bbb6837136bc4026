-- Definitions that each override one point of the contract.
local rules = require "hotdeck.rules"
local scripts = require "equals"

omen { id = "named", canonical_name = "The Comet", scripts = scripts }
omen { id = "retrieving", text = "", retrieve_scripts = function(_, trigger) return scripts[trigger] end }
omen { id = "executing", scripts = scripts, execute_scripts = function(...) return rules.execute_scripts(...) end }
spirit { id = "stated", scripts = scripts, get_state_exec = function() return "board" end }
