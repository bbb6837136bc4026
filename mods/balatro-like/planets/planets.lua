local LEVEL_UP = { use = { { name = "level_up", hand = "$hand" } } }

local TEXT = "Level up {hand}: +{chips_gained} Chips and +{mult_gained} Mult"

local function planet_of(id, hand, colour)
  return planet { id = id, hand = hand, colour = colour, text = TEXT, scripts = LEVEL_UP }
end

return {
  planet_of("cinder", "high_card", { 0.62, 0.55, 0.52 }),
  planet_of("gemel", "pair", { 0.85, 0.66, 0.42 }),
  planet_of("tandem", "two_pair", { 0.45, 0.78, 0.8 }),
  planet_of("trine", "three_of_a_kind", { 0.93, 0.55, 0.36 }),
  planet_of("meridian", "straight", { 0.9, 0.8, 0.45 }),
  planet_of("marina", "flush", { 0.27, 0.55, 0.92 }),
  planet_of("hearth", "full_house", { 0.4, 0.75, 0.45 }),
  planet_of("bastion", "four_of_a_kind", { 0.85, 0.33, 0.3 }),
  planet_of("aurora", "straight_flush", { 0.45, 0.9, 0.72 }),
  planet_of("quintal", "five_of_a_kind", { 0.7, 0.48, 0.9 }),
  planet_of("halcyon", "flush_house", { 0.95, 0.58, 0.75 }),
  planet_of("zenith", "flush_five", { 0.95, 0.93, 0.85 }),
}
