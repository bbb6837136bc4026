-- The game's words. Each is a short form of a built-in task, and a card may give it any of that task's keys too.

local is = require "rules.is"

-- Damage and healing

task {
  id = "damage", fields = { amount = 1 }, text = "deal {amount} damage to {subject}",
  like = { name = "mod_tokens", token_name = "wound", modification = "$amount", tags = "damage" },
}
task {
  id = "strike", fields = { amount = 1 }, text = "deal {amount} damage to {subject}",
  like = { name = "damage", amount = "$amount", needs_subject = true,
    subject = "target", src_container = { "board", "hero" }, filter_state_subject = is.creature_or_hero },
}
task {
  id = "blast", fields = { amount = 1 }, text = "deal {amount} damage to {subject}",
  like = { name = "damage", amount = "$amount",
    subject = "boardseek", subject_count = "all", src_container = "board", filter_state_seek = is.creature },
}
task {
  id = "burn", fields = { amount = 1 }, text = "deal {amount} damage to the enemy hero",
  like = { name = "damage", amount = "$amount", subject = "boardseek", src_container = "hero", src_seat = "opponent" },
}
task {
  id = "bleed", fields = { amount = 1 }, text = "take {amount} damage",
  like = { name = "damage", amount = "$amount", subject = "boardseek", src_container = "hero", src_seat = "you" },
}
task {
  id = "heal", fields = { amount = 1 }, text = "restore {amount} health to {subject}",
  like = { name = "mod_tokens", token_name = "wound", modification = "-$amount" },
}
task {
  id = "mend", fields = { amount = 1 }, text = "restore {amount} health to {your} hero",
  like = { name = "heal", amount = "$amount", subject = "boardseek", src_container = "hero", src_seat = "you" },
}

-- Creatures

task { id = "slay", text = "slay {subject}", like = { name = "mod_tokens", token_name = "doom" } }
task { id = "banish", text = "banish {subject}", like = { name = "destroy_card" } }
task { id = "exhaust", text = "exhaust {subject}", like = { name = "rotate_card", degrees = 90 } }
task { id = "ready", text = "ready {subject}", like = { name = "rotate_card", degrees = 0 } }
task { id = "freeze", text = "freeze {subject}", like = { name = "mod_tokens", token_name = "frost" } }
task {
  id = "grow", fields = { attack = 1, health = 1 }, text = "give {subject} +{attack}/+{health}",
  like = { name = "modify_properties", set_properties = { attack = "+$attack", health = "+$health" } },
}
task {
  id = "summon", fields = { creature = "card" }, text = "summon a {creature}",
  like = { name = "spawn_card", card_name = "$creature", grid_name = "field" },
}
task {
  id = "summon_many", fields = { creature = "card", count = 2 }, text = "summon {count} {creature}(s)",
  like = { name = "spawn_card", card_name = "$creature", object_count = "$count", grid_name = "field" },
}
task { id = "deploy", text = "put {subject} into play", like = { name = "move_card_to_board", grid_name = "field" } }
task {
  id = "widen", fields = { count = 1 }, text = "make room for {count} more creature(s) on {your} field",
  like = { name = "add_grid", grid_name = "field", object_count = "$count" },
}
task { id = "guard", text = "Guard", like = { name = "mod_tokens", token_name = "guard", subject = "self" } }
task { id = "swift", text = "Swift", like = { name = "ready", subject = "self" } }

-- Cards and mana

task {
  id = "draw", fields = { count = 1 }, text = "draw {count} card(s)",
  like = { name = "move_card_to_container", dest_container = "hand",
    subject = "index", src_container = "deck", subject_index = "top", subject_count = "$count" },
}
task {
  id = "discard", text = "discard {subject}",
  like = { name = "move_card_to_container", dest_container = "discard" },
}
task {
  id = "take", text = "put {subject} into {your} hand",
  like = { name = "move_card_to_container", dest_container = "hand", dest_seat = "you" },
}
task {
  id = "bounce", text = "return {subject} to its owner's hand",
  like = { name = "move_card_to_container", dest_container = "hand" },
}
task {
  id = "pay", fields = { mana = 1 }, text = "pay {mana} mana",
  like = { name = "mod_counter", counter_name = "mana", modification = "-$mana", is_cost = true },
}
task { id = "toil", text = "exhaust this", like = { name = "exhaust", subject = "self", is_cost = true } }

-- Gear and traps

task {
  id = "equip", text = "attach to {subject}",
  like = { name = "attach_to_card", is_cost = true,
    subject = "target", src_container = "board", src_seat = "you", filter_state_subject = is.creature },
}
-- Turning it up is a cost, so that a trap which has heard two signals at once springs only for the first.
task {
  id = "spring", text = "",
  like = { name = "nested_script", is_cost = true, text = "", nested_tasks = {
    { name = "flip_card", subject = "self", set_faceup = true, is_cost = true },
    { name = "discard", subject = "self" },
  } },
}
-- The same for a trap that acts on the sender, which an earlier trap may have taken away.
task { id = "ambush", text = "", like = { name = "spring", filter_parent = "board", fail_cost_on_skip = true } }
