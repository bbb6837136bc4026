task { id = "damage", fields = { amount = 1 }, text = "deal {amount} damage to {subject}",
  like = { name = "mod_tokens", token_name = "wound", modification = "$amount", tags = "damage" } }
task { id = "draw", fields = { count = 1 }, text = "draw {count} card(s)",
  like = { name = "move_card_to_container", dest_container = "hand",
    subject = "index", src_container = "deck", subject_index = "top", subject_count = "$count" } }
task { id = "pay", fields = { mana = 1 }, like = { name = "mod_counter", counter_name = "mana", modification = "-$mana", is_cost = true } }
task { id = "exhaust", text = "exhaust {subject}", like = { name = "rotate_card", degrees = 90, subject = "self" } }
