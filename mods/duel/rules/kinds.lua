local FACTIONS = { "ember", "tide", "grove", "dusk", "neutral" }

-- A card is put on the board before its scripts run, even if it is a spell.
kind {
  id = "card", state_exec = "board", zone = "hand",
  fields = {
    type = { "creature", "spell", "gear", "trap" }, faction = FACTIONS, cost = "integer",
    attack = "integer?", health = "integer?",
    dealt = true, -- false for one that only other cards make
  },
}

kind { id = "hero", state_exec = "board", fields = { faction = FACTIONS, health = 25 } }
kind { id = "relic", state_exec = "board", zone = "relics" }
kind { id = "weather", state_exec = "board" }

-- A rule of the game that is written as scripts. It lies in no zone, so it hears each signal last.
kind { id = "law", state_exec = "board" }
