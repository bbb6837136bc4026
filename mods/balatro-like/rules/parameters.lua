-- How a run starts. Any of these can be overridden: runner balatro-like --set dollars=50
return {
  deck = "none", -- the id of one, "random", or "none" for the plain rules
  stake = { default = 1, integer = true, min = 1 }, -- every stake up to this level applies
  sandbox = false, -- any card can be given, and a lost round starts again
  dollars = { default = 4, integer = true },
  hands = { default = 4, integer = true, min = 1 },
  discards = { default = 3, integer = true, min = 0 },
  hand_size = { default = 8, integer = true, min = 1 },
  joker_slots = { default = 5, integer = true, min = 0 },
  consumable_slots = { default = 2, integer = true, min = 0 },
  reroll_cost = { default = 5, integer = true, min = 0 },
  ante_scaling = { default = 1, min = 0 }, -- multiplies every target
  final_ante = { default = 8, integer = true, min = 1 },
}
