-- Change a number and save while the game runs. The card's text is written from its scripts.
return card {
  faction = "neutral", type = "creature", cost = 1, attack = 1, health = 2,
  config = { damage = 2 },
  scripts = { arrive = { { name = "burn", amount = "$damage" } } },
}
