-- Dusk trades health and creatures for power, and gets the dead back.

local is = require "rules.is"

card { id = "shade", name = "Shade", faction = "dusk", type = "creature", cost = 1, attack = 2, health = 2,
  dealt = false }

card { id = "grave_moth", name = "Grave Moth", faction = "dusk", type = "creature", cost = 2, attack = 2, health = 1,
  scripts = { died = { trigger = "self", { name = "draw" } } } }

card { id = "debt_collector", name = "Debt Collector", faction = "dusk", type = "creature",
  cost = 3, attack = 5, health = 4,
  scripts = { arrive = {
    { name = "discard", subject = "tutor", src_container = "hand", is_cost = true,
      needs_selection = true, selection_type = "equal", selection_count = 1, selection_optional = true },
    { name = "bleed", amount = 5, is_else = true },
  } } }

card { id = "carrion_crow", name = "Carrion Crow", faction = "dusk", type = "creature",
  cost = 3, attack = 2, health = 4,
  scripts = { died = {
    trigger = "another", filter_state_trigger = is.creature,
    { name = "modify_properties", set_properties = { attack = "+1" }, subject = "self" },
  } } }

card { id = "lantern_leech", name = "Lantern Leech", faction = "dusk", type = "creature",
  cost = 4, attack = 4, health = 4,
  scripts = { attacks = { trigger = "self", { name = "mend", amount = 2 } } } }

card { id = "bone_picker", name = "Bone Picker", faction = "dusk", type = "creature", cost = 5, attack = 4, health = 4,
  scripts = { arrive = {
    { name = "take", subject = "tutor", src_container = "discard",
      filter_state_tutor = is.creature, sort_by = "random" },
  } } }

card { id = "hollow_king", name = "Hollow King", faction = "dusk", type = "creature", cost = 6, attack = 5, health = 5,
  scripts = { died = { trigger = "self", { name = "summon_many", creature = "shade", count = 2 } } } }

card { id = "last_rites", name = "Last Rites", faction = "dusk", type = "spell", cost = 5,
  scripts = { cast = {
    { name = "slay", subject = "target", src_container = "board",
      filter_state_subject = is.creature, needs_subject = true },
  } } }

card { id = "grim_bargain", name = "Grim Bargain", faction = "dusk", type = "spell", cost = 1,
  scripts = { cast = {
    { name = "slay", subject = "target", src_container = "board", src_seat = "you", filter_state_subject = is.creature,
      is_cost = true },
    { name = "draw", count = 3 },
  } } }

card { id = "exhume", name = "Exhume", faction = "dusk", type = "spell", cost = 5,
  scripts = { cast = {
    { name = "deploy", subject = "tutor", src_container = "discard", filter_state_tutor = is.creature, is_cost = true,
      needs_selection = true, selection_type = "equal", selection_count = 1 },
  } } }

card { id = "night_terrors", name = "Night Terrors", faction = "dusk", type = "spell", cost = 2,
  scripts = { cast = {
    { name = "discard", seat = "opponent", subject = "tutor", src_container = "hand",
      needs_selection = true, selection_type = "equal", selection_count = 1 },
    { name = "burn", amount = 2 },
  } } }

card { id = "widows_veil", name = "Widow's Veil", faction = "dusk", type = "gear", cost = 3,
  scripts = {
    cast = { { name = "equip", src_seat = "opponent" } },
    alterants = {
      { value = "get_property", filter_property_name = "attack", filter_state_trigger = is.host, add = -2 },
    },
    turn_started = { filter_turn = "you", { name = "damage", amount = 2, subject = "host" } },
  } }

card { id = "open_grave", name = "Open Grave", faction = "dusk", type = "trap", cost = 2,
  scripts = { played = { filter_state_trigger = is.enemy_creature, NONE = {
    { name = "ambush" }, { name = "damage", amount = 3, subject = "trigger" },
  } } } }
