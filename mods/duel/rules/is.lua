--- The state filters that many cards share.

local CREATURE = { type = "creature" }

return {
  creature = { { filter_properties = CREATURE } },
  spell = { { filter_properties = { type = "spell" } } },
  gear = { { filter_properties = { type = "gear" } } },
  trap = { { filter_properties = { type = "trap" } } },
  creature_or_hero = { { filter_properties = CREATURE }, { filter_class = "hero" } },

  friendly_creature = { { filter_properties = CREATURE, filter_seat = "you" } },
  other_friendly_creature = { { filter_properties = CREATURE, filter_seat = "you", filter_is = "another" } },
  enemy_creature = { { filter_properties = CREATURE, filter_seat = "opponent" } },
  friendly_spell = { { filter_properties = { type = "spell" }, filter_seat = "you" } },
  enemy_spell = { { filter_properties = { type = "spell" }, filter_seat = "opponent" } },
  wounded_creature = { { filter_properties = CREATURE, filter_tokens = { { filter_token_name = "wound" } } } },

  this = { { filter_is = "self" } },
  host = { { filter_properties = CREATURE, filter_is = "host" } },
}
