-- Ember burns, and strikes first.

local is = require "rules.is"

card { id = "cinder_imp", name = "Cinder Imp", faction = "ember", type = "creature", cost = 1, attack = 2, health = 1,
  scripts = { died = { trigger = "self", { name = "burn", amount = 1 } } } }

card { id = "kiln_hound", name = "Kiln Hound", faction = "ember", type = "creature", cost = 3, attack = 3, health = 2,
  scripts = { keywords = { { name = "swift" } } } }

card { id = "spark_juggler", name = "Spark Juggler", faction = "ember", type = "creature",
  cost = 2, attack = 2, health = 2,
  scripts = { arrive = { { name = "strike", amount = 1 } } } }

card { id = "powder_monk", name = "Powder Monk", faction = "ember", type = "creature", cost = 3, attack = 2, health = 3,
  scripts = { manual = {
    { name = "toil" },
    { name = "strike", amount = "per_property", per_property = { property_name = "attack" } },
  } } }

card { id = "bellows_adept", name = "Bellows Adept", faction = "ember", type = "creature",
  cost = 3, attack = 2, health = 4, config = { bonus = 1 },
  scripts = { alterants = {
    { value = "mod_tokens", filter_tags = "damage", filter_state_trigger = is.friendly_spell, add = "$bonus",
      text = "your spells deal {bonus} more damage" },
  } } }

card { id = "war_drummer", name = "War Drummer", faction = "ember", type = "creature", cost = 4, attack = 3, health = 4,
  scripts = { alterants = {
    { value = "get_property", filter_property_name = "attack",
      filter_state_trigger = is.other_friendly_creature, add = 1 },
  } } }

card { id = "slag_wyrm", name = "Slag Wyrm", faction = "ember", type = "creature", cost = 7, attack = 6, health = 6,
  scripts = { arrive = { { name = "blast", amount = 2, src_seat = "opponent" } } } }

card { id = "scorch", name = "Scorch", faction = "ember", type = "spell", cost = 2,
  scripts = { cast = { { name = "strike", amount = 3 } } } }

card { id = "wildfire", name = "Wildfire", faction = "ember", type = "spell", cost = 4,
  scripts = { cast = { { name = "blast", amount = 3 } } } }

card { id = "stoke", name = "Stoke", faction = "ember", type = "spell", cost = 1,
  scripts = { cast = {
    { name = "ask_integer", ask_int_min = 1, ask_int_max = "per_counter", per_counter = { counter_name = "mana" },
      is_cost = true },
    { name = "pay", mana = "retrieve_integer" },
    { name = "strike", amount = "retrieve_integer", abort_on_cost_failure = true },
  } } }

card { id = "spitting_coals", name = "Spitting Coals", faction = "ember", type = "spell", cost = 2,
  scripts = { cast = {
    { name = "damage", amount = 1, repeats = 4, subject = "boardseek", sort_by = "random",
      src_container = { "board", "hero" }, src_seat = "opponent", filter_state_seek = is.creature_or_hero },
  } } }

card { id = "brand_iron", name = "Brand Iron", faction = "ember", type = "gear", cost = 2,
  scripts = {
    cast = { { name = "equip" } },
    alterants = {
      { value = "get_property", filter_property_name = "attack", filter_state_trigger = is.host, add = 3 },
    },
  } }

card { id = "fire_pit", name = "Fire Pit", faction = "ember", type = "trap", cost = 2,
  scripts = { attacks = { filter_state_trigger = is.enemy_creature, NONE = {
    { name = "ambush" }, { name = "damage", amount = 4, subject = "trigger" },
  } } } }
