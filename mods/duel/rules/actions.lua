-- What a player can do. The chosen card runs an action's tasks, and is on offer only if it can pay their costs.

local is = require "rules.is"

local SPELL_OR_GEAR = { is.spell[1], is.gear[1] }
local AFFORDABLE = { { filter_properties = { cost = "mana" }, comparison = "le" } }
local GUARD = { { filter_tokens = { { filter_token_name = "guard" } } } }
local ABLE_TO_ATTACK = { { filter_degrees = 0, filter_properties = { attack = 1 }, comparison = "ge" } }
local STILL_FIGHTING = { {
  filter_parent = "board",
  filter_tokens = {
    { filter_token_name = "wound", property_name = "health", comparison = "lt" },
    { filter_token_name = "doom", filter_count = 0 },
  },
} }

---@param comparison "eq"|"gt"
local function enemy_guards(comparison)
  return {
    src_container = "board", src_seat = "opponent", filter_state_seek = GUARD,
    filter_card_count = 0, comparison = comparison,
  }
end

local play = {
  name = "play", choices = "hand",
  tasks = {
    filter_state_self = AFFORDABLE, -- quicker than trying to pay
    { name = "pay", mana = "per_property", per_property = { property_name = "cost" } },
    { name = "flip_card", subject = "self", set_faceup = false, filter_state_self = is.trap },
    { name = "deploy", subject = "self", is_cost = true, filter_state_self = is.creature },
    { name = "move_card_to_board", subject = "self", filter_state_self = { filter_parent = "hand" } },
    { name = "execute_scripts", subject = "self", exec_trigger = "cast", is_cost = true,
      filter_state_self = SPELL_OR_GEAR },
    { name = "discard", subject = "self", filter_state_self = is.spell },
    { name = "send_signal", signal = "played" },
    { name = "send_signal", signal = "settle" },
  },
}

local FIGHT = {
  { name = "toil" },
  { name = "null_script", text = "attack a guard", filter_per_boardseek_count = enemy_guards "gt",
    subject = "target", src_container = "board", src_seat = "opponent", filter_state_subject = GUARD,
    needs_subject = true, abort_on_cost_failure = true },
  { name = "null_script", text = "attack a creature or the hero", filter_per_boardseek_count = enemy_guards "eq",
    subject = "target", src_container = { "board", "hero" }, src_seat = "opponent",
    filter_state_subject = is.creature_or_hero, needs_subject = true, abort_on_cost_failure = true },
  { name = "send_signal", signal = "attacks", protect_previous = true },
  { name = "damage", subject = "previous", filter_state_self = STILL_FIGHTING, amount = "per_property",
    per_property = { property_name = "attack" } },
  { name = "damage", subject = "self", filter_state_self = STILL_FIGHTING, amount = "per_property",
    per_property = { property_name = "attack", subject = "previous", original_previous = true } },
  { name = "send_signal", signal = "settle" },
}

-- There is always something to attack, so the fight is nested, where listing the attackers need not try its costs.
local attack = {
  name = "attack", choices = "board",
  tasks = { filter_state_self = ABLE_TO_ATTACK, { name = "nested_script", nested_tasks = FIGHT } },
}

local use = {
  name = "use", choices = { "hero", "relics", "board" }, script = "manual",
  apply = function(game) game:signal("settle") end,
}

local end_turn = {
  name = "end_turn",
  apply = function(game)
    game:signal("turn_ended")
    game:signal("settle")
    game:end_turn()
    game:signal("upkeep")
  end,
}

return { play, attack, use, end_turn }
