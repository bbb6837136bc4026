-- How a run starts. Any of these can be overridden: runner balatro-like --set dollars=50
return {
  dollars = { default = 4, integer = true },
  hands = { default = 4, integer = true, min = 1 },
  discards = { default = 3, integer = true, min = 0 },
  hand_size = { default = 8, integer = true, min = 1 },
  joker_slots = { default = 5, integer = true, min = 0 },
  consumable_slots = { default = 2, integer = true, min = 0 },
  reroll_cost = { default = 5, integer = true, min = 0 },
  ante_scaling = { default = 1, min = 0 }, -- multiplies every target
  final_ante = { default = 8, integer = true, min = 1, max = 8 },
  no_faces = false,
  erratic_deck = false, -- every card's rank and suit is random
}
