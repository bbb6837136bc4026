local totem = require "totem"

card { id = "card_totem", name = "Totem", scripts = totem.scripts }
spirit { id = "defined_totem", name = "Totem", scripts = totem.scripts, get_state_exec = totem.get_state_exec }
