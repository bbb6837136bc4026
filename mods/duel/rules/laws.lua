-- The rules that no player sets off. A law's "you" is the seat whose turn it is.

local is = require "rules.is"

local DYING = {
  { filter_tokens = { { filter_token_name = "wound", property_name = "health", comparison = "ge" } } },
  { filter_tokens = { { filter_token_name = "doom" } } },
}
local FROZEN = { { filter_tokens = { { filter_token_name = "frost" } } } }

local MUSTER = {
  filter_destination = "board", filter_state_trigger = is.creature,
  { name = "exhaust", subject = "trigger" },
  { name = "execute_scripts", subject = "trigger", exec_trigger = "keywords" },
  { name = "execute_scripts", subject = "trigger", exec_trigger = "arrive" },
}

law {
  id = "muster", text = "A creature enters play exhausted",
  scripts = { card_moved_to_board = MUSTER, card_spawned = MUSTER },
}

law {
  id = "upkeep", text = "A turn starts with more mana, all cards readied and one drawn",
  scripts = { upkeep = {
    { name = "mod_counter", counter_name = "max_mana" },
    { name = "mod_counter", counter_name = "mana", set_to_mod = true,
      modification = "per_counter", per_counter = { counter_name = "max_mana" } },
    { name = "ready", subject = "boardseek", subject_count = "all",
      src_container = { "hero", "relics", "board" }, src_seat = "you", filter_state_seek = { filter_degrees = 90 } },
    { name = "exhaust", subject = "boardseek", subject_count = "all",
      src_container = "board", src_seat = "you", filter_state_seek = FROZEN },
    { name = "mod_tokens", token_name = "frost", modification = 0, set_to_mod = true, subject = "previous" },
    { name = "nested_script", nested_tasks = {
      { name = "draw", is_cost = true },
      { name = "execute_scripts", subject = "self", is_else = true },
    } },
    { name = "send_signal", signal = "turn_started" },
    { name = "send_signal", signal = "settle" },
  },
  -- No card could be drawn: either the hand is full and the card is lost, or the deck is empty.
  manual = {
    { name = "discard", subject = "index", src_container = "deck", subject_index = "top", is_cost = true },
    { name = "mod_tokens", token_name = "fatigue", is_else = true,
      subject = "boardseek", src_container = "hero", src_seat = "you" },
    { name = "mod_tokens", token_name = "wound", is_else = true, subject = "previous",
      modification = "per_token", per_token = { token_name = "fatigue", subject = "previous" } },
  } },
}

law {
  id = "death", text = "A creature dies when its wounds reach its health, and its gear is discarded",
  scripts = {
    -- Signals wait for this script to end, so the dead hear of it from the board and act when they have left it.
    settle = {
      { name = "send_signal", signal = "died",
        subject = "boardseek", subject_count = "all", src_container = "board", filter_state_seek = DYING },
      { name = "discard", subject = "previous" },
      { name = "send_signal", signal = "settle", subject = "previous" }, -- a death may cause more
    },
    card_unattached = { filter_parent = "board", { name = "discard", subject = "trigger" } },
  },
}

law {
  id = "defeat", text = "The duel is over when a hero's wounds reach its health",
  scripts = { settle = {
    { name = "slay", subject = "boardseek", subject_count = "all", src_container = "hero", filter_state_seek = DYING },
    { name = "custom_script", subject = "previous", run = function(_, _, game) game.phase = "over" end },
  } },
}
