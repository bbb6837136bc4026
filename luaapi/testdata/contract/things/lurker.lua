local rules = require "hotdeck.rules"

local SCRIPTS = { ping = { calm = { { name = "say", word = "lurks" } }, angry = { { name = "say", word = "bites" } } } }

local lurker = { canonical_name = "Lurker", state = { hp = 40, stunned = false } }

function lurker:get_state_exec() return self.state.hp <= 20 and "angry" or "calm" end

function lurker:retrieve_scripts(trigger) return SCRIPTS[trigger] end

function lurker:execute_scripts(source, trigger, details, only_cost_check)
  if not self.state.stunned then return rules.execute_scripts(self, source, trigger, details, only_cost_check) end
end

return lurker
