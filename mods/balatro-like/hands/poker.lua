local shape = require "rules.shape"

local sets, both = shape.sets, shape.both

return {
  hand {
    id = "high_card", name = "High Card", rank = 1, chips = 5, mult = 1, chips_per_level = 10, mult_per_level = 1,
    find = function(found) return found.groups[1] or {} end,
  },
  hand {
    id = "pair", name = "Pair", rank = 2, chips = 10, mult = 2, chips_per_level = 15, mult_per_level = 1,
    find = function(found) return sets(found, 2) end,
  },
  hand {
    id = "two_pair", name = "Two Pair", rank = 3, chips = 20, mult = 2, chips_per_level = 20, mult_per_level = 1,
    find = function(found) return sets(found, 2, 2) end,
  },
  hand {
    id = "three_of_a_kind", name = "Three of a Kind", rank = 4,
    chips = 30, mult = 3, chips_per_level = 20, mult_per_level = 2,
    find = function(found) return sets(found, 3) end,
  },
  hand {
    id = "straight", name = "Straight", rank = 5, chips = 30, mult = 4, chips_per_level = 30, mult_per_level = 3,
    find = function(found) return found.straight end,
  },
  hand {
    id = "flush", name = "Flush", rank = 6, chips = 35, mult = 4, chips_per_level = 15, mult_per_level = 2,
    find = function(found) return found.flush end,
  },
  hand {
    id = "full_house", name = "Full House", rank = 7, chips = 40, mult = 4, chips_per_level = 25, mult_per_level = 2,
    find = function(found) return sets(found, 3, 2) end,
  },
  hand {
    id = "four_of_a_kind", name = "Four of a Kind", rank = 8,
    chips = 60, mult = 7, chips_per_level = 30, mult_per_level = 3,
    find = function(found) return sets(found, 4) end,
  },
  hand {
    id = "straight_flush", name = "Straight Flush", rank = 9,
    chips = 100, mult = 8, chips_per_level = 40, mult_per_level = 4,
    find = function(found) return both(found.straight, found.flush) end,
  },
  hand {
    id = "five_of_a_kind", name = "Five of a Kind", rank = 10, secret = true,
    chips = 120, mult = 12, chips_per_level = 35, mult_per_level = 3,
    find = function(found) return sets(found, 5) end,
  },
  hand {
    id = "flush_house", name = "Suited House", rank = 11, secret = true,
    chips = 140, mult = 14, chips_per_level = 40, mult_per_level = 4,
    find = function(found) return found.flush and sets(found, 3, 2) end,
  },
  hand {
    id = "flush_five", name = "Perfect Five", rank = 12, secret = true,
    chips = 160, mult = 16, chips_per_level = 50, mult_per_level = 3,
    find = function(found) return found.flush and sets(found, 5) end,
  },
}
