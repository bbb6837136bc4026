-- A card's text has its scripts in this order.

-- These three are never broadcast: the rules run them on one card.
signal { id = "keywords" } -- a creature's, as it enters play
signal { id = "cast" } -- a spell's or a gear's, which cannot be played unless it can pay for this
signal { id = "arrive", lead = "on arrival" } -- a creature's, however it enters play

signal { id = "played", lead = "after {source} is played" }
signal { id = "attacks", lead = "when {source} attacks" }
signal { id = "died", lead = "when {source} dies" }
signal { id = "turn_started", lead = "at the start of {turn}" } -- once its card is drawn
signal { id = "turn_ended", lead = "at the end of {turn}" }

-- The laws listen for these.
signal { id = "upkeep" }
signal { id = "settle" }
