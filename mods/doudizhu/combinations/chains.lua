-- Consecutive ranks, from 3 up to the ace.
combination { id = "solo_chain", name = "Straight", width = 1, shortest = 5, longest = 12 }
combination { id = "pair_chain", name = "Straight of pairs", width = 2, shortest = 3, longest = 10 }
combination { id = "trio_chain", name = "Airplane", width = 3, shortest = 2, longest = 6 }
combination { id = "trio_solo_chain", name = "Airplane with singles", width = 3, shortest = 2, longest = 5, wings = 1 }
combination {
  id = "trio_pair_chain", name = "Airplane with pairs",
  width = 3, shortest = 2, longest = 4, wings = 1, wing_width = 2,
}
