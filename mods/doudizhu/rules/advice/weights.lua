--- The numbers that advice is tuned by. They are in leads: 1 is the worth of winning a trick.
return {
  -- A play in hand costs a lead, and wins some of that back.
  small_top = 1.2, -- a single or a pair, by its chance of being the highest
  small_height = 0.8, -- and by its rank, as it can follow more
  large_top = 0.5,
  large_height = 0.3,
  bomb = 1.2,

  -- Leading.
  run_out_from = 0.6, -- the chance of keeping the lead to the end at which to try for it
  lead_low = 1,
  lead_long = 0.05, -- for each card
  lead_regain = 0.3, -- another play of its kind is likely to win the lead back
  lead_top = 0.3, -- against spending a play that would stand at any time
  feeds_rival = 3, -- against a play that a rival could go out on
  feeds_partner = 3,

  -- Following.
  eagerness = 0.2,
  tempo = 0.8,
  run_out = 3,
  urgency = 1.5, -- divided by the fewest cards that a rival has
  block = 2, -- a rival could go out on a play of this size
  overtake = 0.5, -- against beating a partner
}
