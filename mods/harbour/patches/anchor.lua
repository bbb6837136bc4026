-- A patch changes only the keys that it names. The game's Anchor keeps its script, and its text shows the new number.
return patch { id = "balatro-like:anchor", config = { chips = 40 } }
