local FACTIONS = { "ember", "tide", "grove", "dusk", "neutral" }

-- Text play shows these in place of a name.

local function card_label(card)
  local what = card.type == "creature" and ("%d/%d"):format(card.attack or 0, card.health or 0) or card.type
  return ("%s, %d mana, %s"):format(card.name, card.cost, what)
end

local function hero_label(hero)
  return ("%s, %d of %d health"):format(hero.name, hero.health - hero:tokens("wound"), hero.health)
end

-- A card is put on the board before its scripts run, even if it is a spell.
kind {
  id = "card", state_exec = "board", zone = "hand", computed = { label = card_label },
  fields = {
    type = { "creature", "spell", "gear", "trap" }, faction = FACTIONS, cost = "integer",
    attack = "integer?", health = "integer?",
    dealt = true, -- false for one that only other cards make
  },
}

kind {
  id = "hero", state_exec = "board", computed = { label = hero_label },
  fields = { faction = FACTIONS, health = 25 },
}

kind { id = "relic", state_exec = "board", zone = "relics" }
kind { id = "weather", state_exec = "board" }

-- A rule of the game that is written as scripts. It lies in no zone, so it hears each signal last.
kind { id = "law", state_exec = "board" }
