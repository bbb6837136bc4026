local is = require "rules.is"

relic { id = "brass_hourglass", name = "Brass Hourglass", scripts = {
  turn_started = { filter_turn = "you", { name = "mod_tokens", token_name = "charge", subject = "self" } },
  manual = {
    { name = "mod_tokens", token_name = "charge", modification = -4, subject = "self", is_cost = true },
    { name = "draw" },
  },
} }

relic { id = "mourning_bell", name = "Mourning Bell", scripts = {
  died = { filter_state_trigger = is.friendly_creature, { name = "mend", amount = 1 } },
} }

relic { id = "storm_jar", name = "Storm Jar", scripts = {
  played = { filter_state_trigger = is.friendly_spell, { name = "burn", amount = 1 } },
} }

relic { id = "whetstone", name = "Whetstone", scripts = {
  manual = {
    { name = "toil" }, { name = "pay", mana = 2 },
    { name = "modify_properties", set_properties = { attack = "+1" }, needs_subject = true,
      subject = "target", src_container = "board", src_seat = "you", filter_state_subject = is.creature },
  },
} }
