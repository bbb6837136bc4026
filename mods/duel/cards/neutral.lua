-- Hired hands, tools and tricks.

local is = require "rules.is"

card { id = "road_warden", name = "Road Warden", faction = "neutral", type = "creature",
  cost = 2, attack = 3, health = 2 }

card { id = "quarry_ox", name = "Quarry Ox", faction = "neutral", type = "creature", cost = 5, attack = 5, health = 6 }

card { id = "tin_sentry", name = "Tin Sentry", faction = "neutral", type = "creature",
  cost = 4, attack = 2, health = 4, config = { armour = 1 },
  scripts = {
    keywords = { { name = "guard" } },
    alterants = {
      { value = "mod_tokens", filter_tags = "damage", filter_state_card = is.this, add = "-$armour",
        text = "this takes {armour} less damage" },
    },
  } }

card { id = "sellsword", name = "Sellsword", faction = "neutral", type = "creature", cost = 2, attack = 2, health = 3,
  scripts = { arrive = {
    { name = "pay", mana = 2, is_optional_task = true },
    { name = "grow", attack = 2, health = 2, subject = "self" },
  } } }

card { id = "scrap_knight", name = "Scrap Knight", faction = "neutral", type = "creature",
  cost = 4, attack = 4, health = 4,
  scripts = { arrive = {
    { name = "host_card", subject = "tutor", src_container = "deck", sort_by = "random", is_optional_task = true,
      filter_state_tutor = is.gear },
  } } }

card { id = "tinker", name = "Tinker", faction = "neutral", type = "creature", cost = 2, attack = 2, health = 3,
  scripts = { manual = {
    { name = "discard", subject = "attachments", is_cost = true },
    { name = "draw", count = 2 },
  } } }

card { id = "drillmaster", name = "Drillmaster", faction = "neutral", type = "creature",
  cost = 3, attack = 3, health = 4,
  scripts = { manual = {
    { name = "toil" },
    { name = "execute_scripts", require_script = true, is_cost = true, temp_mod_properties = { attack = 2 },
      subject = "target", src_container = "board", filter_state_subject = is.other_friendly_creature },
  } } }

card { id = "lamplighter", name = "Lamplighter", faction = "neutral", type = "creature",
  cost = 3, attack = 3, health = 3,
  scripts = { arrive = {
    { name = "flip_card", set_faceup = true, subject = "boardseek", subject_count = "all",
      src_container = "board", src_seat = "opponent", filter_state_seek = { filter_faceup = false } },
    { name = "discard", subject = "previous" },
  } } }

card { id = "pedlar", name = "Pedlar", faction = "neutral", type = "creature", cost = 3, attack = 2, health = 2,
  scripts = { arrive = {
    { name = "spawn_card_to_container", dest_container = "hand", selection_choices_amount = 3,
      card_filters = { { property = "type", value = "spell" } } },
  } } }

card { id = "oubliette", name = "Oubliette", faction = "neutral", type = "spell", cost = 3,
  scripts = { cast = {
    { name = "banish", subject = "target", src_container = "board", needs_subject = true,
      filter_state_subject = { filter_properties = { type = "creature" }, filter_cardfilters = {
        { property = "cost", value = 4, comparison = "le" },
      } } },
  } } }

card { id = "second_wind", name = "Second Wind", faction = "neutral", type = "spell", cost = 2,
  scripts = { cast = {
    { name = "null_script", subject = "target", src_container = "board", src_seat = "you",
      filter_state_subject = is.creature, needs_subject = true },
    { name = "heal", amount = 3, subject = "previous" },
    { name = "ready", subject = "previous" },
  } } }

card { id = "press_gang", name = "Press Gang", faction = "neutral", type = "spell", cost = 3,
  scripts = { cast = {
    { name = "nested_script", temp_mod_counters = { mana = 3 }, nested_tasks = {
      { name = "deploy", subject = "tutor", src_container = "deck", sort_by = "random",
        filter_state_tutor = { filter_properties = { cost = "mana" }, comparison = "le",
          filter_cardfilters = { { property = "type", value = "creature" } } } },
    } },
  } } }

card { id = "false_alarm", name = "False Alarm", faction = "neutral", type = "spell", cost = 1,
  scripts = { cast = {
    { name = "send_signal", signal = "turn_started", text = "set off all that happens at the start of your turn" },
    { name = "draw" },
  } } }

card { id = "toll_gate", name = "Toll Gate", faction = "neutral", type = "trap", cost = 2,
  scripts = { played = { filter_state_trigger = is.enemy_spell, NONE = {
    { name = "spring" }, { name = "draw", count = 2 },
  } } } }

-- What no built-in task can do takes a function.
card { id = "funhouse_mirror", name = "Funhouse Mirror", faction = "neutral", type = "spell", cost = 1,
  scripts = { cast = {
    { name = "custom_script", text = "swap the attack and health of target creature",
      subject = "target", src_container = "board", filter_state_subject = is.creature, needs_subject = true,
      run = function(_, _, _, subjects)
        local creature = subjects[1]
        local difference = creature.health - creature.attack
        creature:modify("attack", difference)
        creature:modify("health", -difference)
      end },
  } } }
