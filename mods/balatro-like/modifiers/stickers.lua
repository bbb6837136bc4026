-- What the higher stakes put on jokers. One can have a fate and a lease.
return {
  fate { id = "tenured", name = "Tenured", text = "Cannot be sold or destroyed", tenured = true },
  fate { id = "fading", name = "Fading", text = "Debuffed after {lasts} rounds", lasts = 5 },
  lease {
    id = "hired", name = "Hired", text = "Costs ${signing_fee} to buy, and ${rent} a round",
    signing_fee = 1, rent = 3,
  },
}
