-- Tide draws, freezes and sends things back.

local is = require "rules.is"

card { id = "rockpool_scout", name = "Rockpool Scout", faction = "tide", type = "creature",
  cost = 1, attack = 1, health = 2,
  scripts = { arrive = {
    { name = "view_card", subject = "index", src_container = "hand", src_seat = "opponent", subject_count = "all" },
  } } }

card { id = "pearl_diver", name = "Pearl Diver", faction = "tide", type = "creature", cost = 3, attack = 2, health = 3,
  scripts = { arrive = { { name = "draw" } } } }

card { id = "barnacle_wall", name = "Barnacle Wall", faction = "tide", type = "creature",
  cost = 2, attack = 1, health = 5,
  scripts = { keywords = { { name = "guard" } } } }

card { id = "rime_witch", name = "Rime Witch", faction = "tide", type = "creature", cost = 4, attack = 3, health = 5,
  scripts = { arrive = {
    { name = "freeze", subject = "target", src_container = "board", src_seat = "opponent",
      filter_state_subject = is.creature },
  } } }

card { id = "ink_scholar", name = "Ink Scholar", faction = "tide", type = "creature", cost = 4, attack = 3, health = 4,
  scripts = { played = { filter_state_trigger = is.friendly_spell, { name = "draw" } } } }

card { id = "harbour_pilot", name = "Harbour Pilot", faction = "tide", type = "creature",
  cost = 2, attack = 2, health = 2, config = { discount = 1 },
  scripts = { alterants = {
    { value = "get_property", filter_property_name = "cost",
      filter_state_trigger = is.friendly_spell, add = "-$discount",
      text = "your spells cost {discount} less" },
  } } }

card { id = "deep_leviathan", name = "Deep Leviathan", faction = "tide", type = "creature",
  cost = 8, attack = 7, health = 8,
  scripts = { arrive = {
    { name = "bounce", subject = "boardseek", src_container = "board", src_seat = "opponent",
      filter_state_seek = is.creature, sort_by = "property", sort_name = "attack", sort_descending = true },
  } } }

card { id = "undertow", name = "Undertow", faction = "tide", type = "spell", cost = 2,
  scripts = { cast = {
    { name = "bounce", subject = "target", src_container = "board",
      filter_state_subject = is.creature, is_cost = true },
  } } }

card { id = "tide_tables", name = "Tide Tables", faction = "tide", type = "spell", cost = 3,
  scripts = { cast = { { name = "draw", count = 2 } } } }

card { id = "dredge", name = "Dredge", faction = "tide", type = "spell", cost = 1,
  scripts = { cast = {
    { name = "take", subject = "index", src_container = "deck", subject_index = "top", subject_count = 3,
      needs_selection = true, selection_type = "equal", selection_count = 1 },
    { name = "shuffle_container", dest_container = "deck" },
  } } }

card { id = "cold_snap", name = "Cold Snap", faction = "tide", type = "spell", cost = 4,
  scripts = { cast = {
    { name = "blast", amount = 1, src_seat = "opponent" },
    { name = "freeze", subject = "previous" },
  } } }

card { id = "diving_bell", name = "Diving Bell", faction = "tide", type = "gear", cost = 2,
  scripts = {
    cast = { { name = "equip" } },
    alterants = {
      { value = "get_property", filter_property_name = "health", filter_state_trigger = is.host, add = 2 },
    },
    attacks = { filter_state_trigger = is.host, { name = "draw" } },
  } }

card { id = "whirlpool", name = "Whirlpool", faction = "tide", type = "trap", cost = 2,
  scripts = { attacks = { filter_state_trigger = is.enemy_creature, NONE = {
    { name = "ambush" }, { name = "bounce", subject = "trigger" }, { name = "draw" },
  } } } }
