-- Grove grows: more mana, more room and bigger creatures.

local is = require "rules.is"

card { id = "sprout", name = "Sprout", faction = "grove", type = "creature", cost = 0, attack = 1, health = 1,
  dealt = false }

card { id = "acorn_keeper", name = "Acorn Keeper", faction = "grove", type = "creature",
  cost = 1, attack = 1, health = 2,
  scripts = { manual = { { name = "toil" }, { name = "mod_counter", counter_name = "mana" } } } }

card { id = "puffball", name = "Puffball", faction = "grove", type = "creature", cost = 2, attack = 1, health = 2,
  scripts = { died = { trigger = "self", { name = "summon_many", creature = "sprout", count = 2 } } } }

card { id = "creeping_ivy", name = "Creeping Ivy", faction = "grove", type = "creature",
  cost = 3, attack = 2, health = 3,
  scripts = { turn_started = { filter_turn = "you", { name = "grow", subject = "self" } } } }

card { id = "hedge_warden", name = "Hedge Warden", faction = "grove", type = "creature",
  cost = 4, attack = 3, health = 5,
  scripts = { keywords = { { name = "guard" } } } }

card { id = "antler_shaman", name = "Antler Shaman", faction = "grove", type = "creature",
  cost = 4, attack = 3, health = 3,
  scripts = { arrive = {
    { label = "Grow", { name = "grow", attack = 1, health = 2, subject = "self" } },
    { label = "Mend", { name = "mend", amount = 5 } },
    { label = "Sow", { name = "summon_many", creature = "sprout", count = 2 } },
  } } }

card { id = "herd_mother", name = "Herd Mother", faction = "grove", type = "creature", cost = 5, attack = 4, health = 4,
  scripts = { arrive = {
    { name = "grow", subject = "boardseek", subject_count = "all", src_container = "board",
      filter_state_seek = is.other_friendly_creature },
  } } }

card { id = "elder_oak", name = "Elder Oak", faction = "grove", type = "creature", cost = 7, attack = 5, health = 8,
  scripts = {
    keywords = { { name = "guard" } },
    turn_ended = { filter_turn = "you", { name = "heal", amount = 2, subject = "self" } },
  } }

card { id = "deep_roots", name = "Deep Roots", faction = "grove", type = "spell", cost = 2,
  scripts = { cast = { { name = "mod_counter", counter_name = "max_mana" }, { name = "mend", amount = 2 } } } }

card { id = "clearing", name = "Clearing", faction = "grove", type = "spell", cost = 2,
  scripts = { cast = {
    { name = "widen", count = 1 },
    { name = "summon_many", creature = "sprout", count = 2 },
  } } }

card { id = "stampede", name = "Stampede", faction = "grove", type = "spell", cost = 2,
  scripts = { cast = {
    { name = "strike", amount = "per_boardseek",
      per_boardseek = { src_container = "board", src_seat = "you", filter_state_seek = is.creature, modifier = 1 } },
  } } }

card { id = "call_of_the_wood", name = "Call of the Wood", faction = "grove", type = "spell", cost = 2,
  scripts = { cast = {
    { name = "take", subject = "tutor", src_container = "deck", filter_state_tutor = is.creature,
      sort_by = "property", sort_name = "cost", sort_descending = true },
    { name = "grow", subject = "previous" },
  } } }

card { id = "bark_mail", name = "Bark Mail", faction = "grove", type = "gear", cost = 2,
  scripts = {
    cast = { { name = "equip" } },
    alterants = {
      { value = "get_property", filter_property_name = "health", filter_state_trigger = is.host, add = 3 },
    },
    turn_ended = { filter_turn = "you", { name = "heal", amount = 1, subject = "host" } },
  } }

card { id = "seed_bed", name = "Seed Bed", faction = "grove", type = "trap", cost = 2,
  scripts = { died = { filter_state_trigger = is.friendly_creature, NONE = {
    { name = "spring" }, { name = "summon_many", creature = "sprout", count = 3 },
  } } } }
