card { id = "pebble" }
card { id = "twig" }
card { id = "leaf" }
card { id = "wolf", type = "creature", power = 2 }
card { id = "bear", type = "creature", power = 3 }

for number = 1, 20 do card { id = "secret_" .. number, power = number } end

-- These show whether any gold changed hands.
card { id = "taxman", scripts = { counter_modified = { filter_counter_name = "gold", board = { { name = "gain", what = "lore" } } } } }
card { id = "lurker", scripts = { counter_modified = { filter_counter_name = "gold", hand = { { name = "gain", what = "lore" } } } } }
