local run = require "rules.run"

--- When a joker works, and what keeping one costs.
local jokers = {}

--- The sorts of thing that a joker does. No rule reads them: they are for bots and reports.
jokers.FAMILIES = {
  "flat", "hand_type", "condition", "per_suit", "per_rank", "per_held", "reads_run", "reads_jokers",
  "grows", "grows_and_resets", "consumes", "decays", "retrigger", "copy", "probability", "rule_changer",
  "round_resources", "shop_rules", "round_end_income", "in_round_income", "creates", "alters_cards", "destroys_cards",
  "levels_hands", "on_sell", "protection",
}

---@param joker hotdeck.Object
---@return boolean
function jokers.is_debuffed(joker)
  return joker.off or joker.lasts > 0 and joker.age >= joker.lasts
end

--- Unlike other cards, a joker goes on working while it is face down.
---@param joker hotdeck.Object
---@return string
function jokers.get_state_exec(joker)
  local zone = joker.zone
  if not zone or zone.name ~= "jokers" then return "pile" end
  return jokers.is_debuffed(joker) and "debuffed" or "board"
end

--- Ends a round: jokers that fade grow older, and hired ones are paid.
---@param game hotdeck.Game
function jokers.upkeep(game)
  for _, joker in ipairs(game:zone("jokers")) do
    if joker.age < joker.lasts then
      joker.age = joker.age + 1
      if joker.age == joker.lasts then run.note(joker, "Faded") end
    end
    if joker.rent > 0 then run.pay(game, -joker.rent, joker) end
  end
end

return jokers
