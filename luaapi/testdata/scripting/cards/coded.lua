-- An object's own scripts are state, which holds no functions, so the cards that have one are defined here.
local function destroy_all(_, _, _, subjects)
  for _, subject in ipairs(subjects) do subject:destroy() end
end

card { id = "wrecker", text = "Destroy target card", scripts = {
  manual = { { name = "custom_script", subject = "target", run = destroy_all } },
} }

card { id = "miser", text = "With 2 lore, gain 1 gold", scripts = { manual = {
  { name = "custom_script", is_cost = true, run = function(_, _, game) return game:counter("lore") >= 2 end },
  { name = "mod_counter", counter_name = "gold" },
} } }

card { id = "meddler", text = "Put 1 rust on target card", scripts = { manual = {
  { name = "null_script", subject = "target" },
  { name = "custom_script", subject = "self", run = function() end },
  { name = "mod_tokens", token_name = "rust", subject = "previous" },
} } }

card { id = "scholar", text = "With odd lore, put 1 rust on each card of odd power", scripts = { manual = {
  when = function(_, _, game) return game:counter("lore") % 2 == 1 end,
  { name = "mod_tokens", token_name = "rust", subject = "boardseek", subject_count = "all",
    filter_state_seek = { when = function(_, _, _, card) return card.power % 2 == 1 end } },
} } }

local function lore(_, _, game) return game:counter("lore") end

card { id = "patron", text = "Add twice your lore to each gain of gold", scripts = { alterants = { board = {
  { filter_task = "mod_counter", filter_counter_name = "gold", alteration = "custom_script", run = lore },
  { filter_task = "mod_counter", filter_counter_name = "gold", add = lore },
} } } }
