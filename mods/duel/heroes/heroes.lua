hero { id = "brenna", name = "Brenna Kilnborn", faction = "ember", scripts = {
  manual = { { name = "toil" }, { name = "pay", mana = 2 }, { name = "strike", amount = 1 } },
} }

hero { id = "osric", name = "Osric of the Shoals", faction = "tide", scripts = {
  manual = { { name = "toil" }, { name = "pay", mana = 3 }, { name = "draw" } },
} }

hero { id = "maud", name = "Old Maud", faction = "grove", scripts = {
  manual = { { name = "toil" }, { name = "pay", mana = 2 }, { name = "summon", creature = "sprout" } },
} }

hero { id = "vesper", name = "Vesper the Pale", faction = "dusk", scripts = {
  manual = {
    { name = "toil" }, { name = "pay", mana = 2 },
    { name = "burn", amount = 1 }, { name = "mend", amount = 1 },
  },
} }
