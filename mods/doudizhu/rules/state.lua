--- The match's state. Every action copies it, so it is small and flat; rules/public.lua spells it out for a view.
return {
  defaults = {
    hand1 = "", hand2 = "", hand3 = "", -- see rules/hands.lua
    face_down = "", -- the bottom cards, until there is a landlord

    deal = 1,
    deals = 1,
    bids = "", -- a character for each seat: its bid, 0 for a pass, or "-" before it speaks
    stake = 0,
    landlord = 0,
    bottom = "",
    turns = "", -- from the landlord's first: the pile that was played, or nothing for a pass, and then a comma
    to_beat = "", -- the ranks of the play that stands
    played_by = 0,
    bombs = 0,
    outcome = false, -- once the deal is scored; it then also has who is `ready`
  },
  public = {
    "deal", "deals", "bids", "stake", "landlord", "bottom", "turns", "to_beat", "played_by", "bombs", "outcome",
  },
}
