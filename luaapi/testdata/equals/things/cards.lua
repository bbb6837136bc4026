local named_totem = { filter_properties = { name = "Totem" } }

card { id = "book", scripts = { manual = { { name = "mod_counter", counter_name = "lore" } } } }
card { id = "ear", scripts = { thunder = { filter_state_trigger = named_totem, { name = "mod_tokens", token_name = "mark", subject = "trigger" } } } }
card { id = "gardener", scripts = { manual = { { name = "mod_tokens", token_name = "moss", subject = "target", filter_exclude_self = true } } } }
card { id = "priest", scripts = { manual = { { name = "execute_scripts", subject = "boardseek", filter_state_seek = named_totem } } } }
card { id = "axe", scripts = { manual = { { name = "destroy_card", subject = "boardseek", filter_state_seek = named_totem } } } }
