return card {
  type = "wild", cost = 5, config = { coins = 3 },
  scripts = { harvest = { { name = "earn", coins = "$coins" } } },
}
