-- A core of four cards of one rank, and one wing. Hints, refusals and the bots follow by themselves.
return combination { name = "Four with a single", width = 4, wings = 1 }
