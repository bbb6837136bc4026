local unit = { filter_properties = { type = "unit" } }
card { id = "dock_rat", type = "unit", cost = 1, attack = 2, health = 1 }
card { id = "ferry_hand", type = "unit", cost = 2, attack = 2, health = 3 }
card { id = "gate_warden", type = "unit", cost = 3, attack = 2, health = 5, guard = true }
card { id = "post_rider", type = "unit", cost = 3, attack = 3, health = 2, swift = true }
card { id = "map_seller", type = "unit", cost = 3, attack = 2, health = 2, scripts = { play = { { name = "draw" } } } }
card { id = "hill_ox", type = "unit", cost = 5, attack = 5, health = 6 }
card { id = "slung_stone", type = "spell", cost = 1, scripts = { play = {
  { name = "damage", amount = 2, subject = "target", src_container = "board", filter_state_subject = unit, needs_subject = true } } } }
card { id = "night_study", type = "spell", cost = 3, scripts = { play = { { name = "draw", count = 2 } } } }
card { id = "boat_hook", type = "gear", cost = 1, scripts = {
  play = { { name = "attach_to_card", subject = "target", src_container = "board", src_seat = "you", filter_state_subject = unit, is_cost = true } },
  alterants = { { value = "get_property", filter_property_name = "attack", add = 2, filter_state_trigger = { filter_is = "host" } } },
  card_unattached = { trigger = "self", text = "", { name = "move_card_to_container", subject = "self", dest_container = "discard" } },
} }
card { id = "pitfall", type = "trap", cost = 2, scripts = { attacked = { filter_seat = "opponent", NONE = {
  { name = "move_card_to_container", subject = "self", dest_container = "discard" }, { name = "damage", amount = 4, subject = "trigger" } } } } }
