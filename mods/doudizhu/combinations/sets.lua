-- Cards of one rank, alone or with wings.
combination { id = "solo", name = "Single", width = 1 }
combination { id = "pair", name = "Pair", width = 2 }
combination { id = "trio", name = "Trio", width = 3 }
combination { id = "trio_solo", name = "Trio with a single", width = 3, wings = 1 }
combination { id = "trio_pair", name = "Trio with a pair", width = 3, wings = 1, wing_width = 2 }
combination { id = "four_two_solo", name = "Four with two singles", width = 4, wings = 2 }
combination { id = "four_two_pair", name = "Four with two pairs", width = 4, wings = 2, wing_width = 2 }
