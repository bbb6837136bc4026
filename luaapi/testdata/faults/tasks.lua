-- Short ways to write the tasks that many cards share. Each takes a table of further keys.
local tasks = {}

local function with(task, more)
  for key, value in pairs(more or {}) do task[key] = value end
  return task
end

function tasks.gain(amount, counter, more)
  return with({ name = "mod_counter", counter_name = counter, modification = amount }, more)
end

function tasks.pay(amount, counter, more)
  return with(tasks.gain("-" .. amount, counter, { is_cost = true }), more)
end

function tasks.discard(more)
  return with({ name = "move_card_to_container", dest_container = "discard" }, more)
end

function tasks.discard_from_hand(more)
  return with(tasks.discard {
    subject = "tutor", src_container = "hand", needs_selection = true, selection_type = "equal", selection_count = 1,
  }, more)
end

function tasks.of_type(name) return { filter_properties = { type = name } } end

return tasks
